import { Parser } from 'htmlparser2';
import { ImportError } from './importError.ts';
import { countLineFeeds, MAX_LINE_LENGTH, type Text } from './text.ts';

const MAX_DEPTH = 500;
/** A feed may carry a whole article, images and all, between two tags. */
const MAX_UNTAGGED_LENGTH = 20 * MAX_LINE_LENGTH;

export interface XmlElement {
  /** In lower case, without its prefix. */
  readonly name: string;
  /** With its colon, or empty. */
  readonly prefix: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: XmlElement | null;
  readonly line: number;
  /** Its own text, since it opened or its last child closed. */
  text: string;
}

export interface XmlVisitor {
  open?(element: XmlElement): void;
  /** `isCutOff` when the element's end tag never came. */
  close(element: XmlElement, isCutOff: boolean): void;
}

/** Streams through XML, well formed or not, and keeps only the elements that are open. */
export async function walkXml(text: Text, visitor: XmlVisitor): Promise<void> {
  let current: XmlElement | null = null;
  let depth = 0;
  let piece = '';
  let pieceFrom = 0;
  let counted = 0;
  let line = 1;
  let lastTagAt = 0;

  function countLinesTo(at: number): void {
    if (at <= counted) return;
    line += countLineFeeds(piece.slice(counted, at));
    counted = at;
  }

  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        lastTagAt = parser.endIndex;
        countLinesTo(lastTagAt - pieceFrom);
        if (++depth > MAX_DEPTH) throw new ImportError({ id: 'deep-xml', line });
        const nameFrom = tag.indexOf(':') + 1;
        const name = tag.slice(nameFrom);
        current = { name, prefix: tag.slice(0, nameFrom), attributes, parent: current, line, text: '' };
        visitor.open?.(current);
      },
      ontext(part) {
        if (current) current.text += part;
      },
      onclosetag(tag, isImplied) {
        // A start tag that was cut off is closed without ever having opened.
        if (!current || tag !== current.prefix + current.name) return;
        const isSelfClosing = parser.endIndex === lastTagAt;
        visitor.close(current, isImplied && !(isSelfClosing && piece !== ''));
        current = current.parent;
        if (current) current.text = '';
        depth--;
        lastTagAt = parser.endIndex - 1;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );

  for await (piece of text) {
    parser.write(piece);
    countLinesTo(piece.length);
    pieceFrom += piece.length;
    counted = 0;
    if (pieceFrom - lastTagAt > MAX_UNTAGGED_LENGTH) throw new ImportError({ id: 'long-line', line });
  }
  piece = '';
  parser.end();
}
