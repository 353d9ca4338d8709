import { wholeNumberIn } from './request.ts';

const encoder = new TextEncoder();

/** A line up to its header. */
const START =
  /[\da-f.:]+ - [^ \n]+ \[\d\d\/\w{3}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4}\] "[A-Z]{3,10} \/[^ "\n]* HTTP\/[\d.]+" \d\d\d (?:\d+|-) "[^"\n]*" "/y;
/** What nginx may put after the header: whom the request was forwarded for. */
const END = /" "(?:[\da-f.:, ]+|-)"\n/y;

const SPACE = 32;
const TIME_LENGTH = '30/Nov/2026:09:00:00 +0100'.length;
/** Four bytes from each of these places cover all of a time but its seconds. */
const TIME_WORDS = [0, 4, 8, 12, 14, 20, 22];

/**
 * Finds the parts of a line in the combined format where it lies, since making strings of them takes longer than
 * counting the request. It accepts only lines that `combinedRequest` reads the same way.
 */
export class CombinedScanner {
  /** The piece of the log, and a byte for each of its characters. Positions are the same in both. */
  text = '';
  bytes = new DataView(new ArrayBuffer(0));
  targetFrom = 0;
  targetTo = 0;
  headerFrom = 0;
  headerTo = 0;
  status = 0;
  size = 0;
  /** The line's time, with the seconds of the first line in that minute. */
  time = '';
  readonly #timeWords = new Int32Array(TIME_WORDS.length);
  #array = new Uint8Array();
  #from = 0;
  #to = 0;
  #nextEscape = 0;

  get address(): string {
    return this.text.slice(this.#from, this.text.indexOf(' ', this.#from));
  }

  get forwardedFor(): string {
    const last = this.text.slice(this.headerTo + '" "'.length, this.#to - 1);
    return last === '-' ? '' : last;
  }

  load(piece: string): void {
    if (piece.length > this.#array.length) {
      this.#array = new Uint8Array(2 * piece.length);
      this.bytes = new DataView(this.#array.buffer);
    }
    const { read, written } = encoder.encodeInto(piece, this.#array);
    const isAscii = read === piece.length && written === read;
    // A line with a backslash is declined, and so must one be with a character of several bytes.
    this.text = isAscii ? piece : piece.replace(/[\u0080-\uffff]/g, '\\');
    if (!isAscii) encoder.encodeInto(this.text, this.#array);
    this.#nextEscape = -1;
  }

  /** Takes the piece's lines in order, each up to its LF, and says whether it has read one. */
  scan(from: number, to: number): boolean {
    if (this.#nextEscape < from) this.#nextEscape = this.#next('\\', from);
    START.lastIndex = from;
    if (this.#nextEscape < to || !START.test(this.text)) return false;
    this.headerFrom = START.lastIndex;
    END.lastIndex = this.headerTo = this.#next('"', this.headerFrom);
    if (this.headerTo >= to || (this.headerTo < to - 1 && !END.test(this.text))) return false;

    this.#from = from;
    this.#to = to;
    const userFrom = this.#wordEnd(from) + ' - '.length;
    const timeFrom = this.#wordEnd(userFrom) + ' ['.length;
    this.#readTime(timeFrom);
    this.targetFrom = this.#wordEnd(timeFrom + TIME_LENGTH + '] "GET'.length) + 1;
    this.targetTo = this.#wordEnd(this.targetFrom);
    const statusFrom = this.#wordEnd(this.targetTo + ' HTTP/1"'.length) + 1;
    this.status = wholeNumberIn(this.text, statusFrom);
    this.size = wholeNumberIn(this.text, statusFrom + '200 '.length);
    return true;
  }

  #readTime(from: number): void {
    const words = this.#timeWords;
    for (let at = 0; at < words.length; at++) {
      const word = this.bytes.getInt32(from + TIME_WORDS[at]!, true);
      if (word === words[at]) continue;
      words[at] = word;
      this.time = this.text.slice(from, from + TIME_LENGTH);
    }
  }

  #next(char: string, from: number): number {
    const at = this.text.indexOf(char, from);
    return at < 0 ? this.text.length : at;
  }

  #wordEnd(at: number): number {
    const array = this.#array;
    while (array[at] !== SPACE) at++;
    return at;
  }
}
