import { refusalsMessages } from '../../i18n/refusals/index.ts';
import { isRobotsText } from '../../live/robots.ts';
import { decode } from '../../robots/decode.ts';
import { isNextSource } from '../../robots/nextSource.ts';
import { looksBinary } from '../../robots/open.ts';
import { hasRobotsRecord } from '../../robots/recognise.ts';
import { loadMessages } from '../page/preferences.ts';

type Reason = keyof typeof refusalsMessages.en;

const SNIFFED_BYTES = 65_536;
/** Shopify's template holds no record of its own. */
const TEMPLATE = /robots\.default_groups/;

/** What a text is, if it is not a robots.txt. An empty file is one, and so is one of comments alone. */
function otherKindOf(text: string): Reason | null {
  if (isRobotsText(text)) return null;
  if (/^\s*<[!?a-z]/i.test(text)) return 'webPage';
  return /^\s*(?:\{\s*["}]|\[)/.test(text) ? 'json' : 'otherText';
}

async function reasonNotToOpen(file: File): Promise<Reason | null> {
  const { text } = decode(new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer()));
  if (/\.json$/i.test(file.name)) return text.trim() === '' ? 'empty' : 'json';
  // Whatever goes by that name opens, and its problems say what is wrong with it. Binary data is refused later.
  if (/robots/i.test(file.name) || hasRobotsRecord(text) || looksBinary(text)) return null;
  if (TEMPLATE.test(text) || isNextSource(text)) return null;
  return otherKindOf(text);
}

/** Why a file that is neither a project nor a list must not become a workspace; null when it may. */
export async function refusalToOpen(file: File): Promise<string | null> {
  // A file that cannot be read is reported when it is opened.
  const reason = await reasonNotToOpen(file).catch(() => null);
  return reason && (await loadMessages(refusalsMessages))[reason](file.name);
}

/** Why a text cannot stand for a site's robots.txt; null when it can. */
export async function refusalOfText(text: string, name: string): Promise<string | null> {
  const reason = otherKindOf(text);
  return reason && (await loadMessages(refusalsMessages))[reason](name);
}
