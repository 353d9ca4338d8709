import { grown } from '../sources/numbers.ts';

const BATCH = 4096;

/** Requests by URL. They are added in batches: in a short loop, the processor fetches many of the sums at once. */
export class Hits {
  #sums = new Float64Array(BATCH);
  #urls = 0;
  readonly #waitingUrls = new Uint32Array(BATCH);
  readonly #waitingCounts = new Float64Array(BATCH);
  #waiting = 0;
  /** 1 for each URL that was added. An archive's other lists have ids too. */
  #isAdded = new Uint8Array(BATCH);

  add(url: number, count: number): void {
    this.#urls = Math.max(this.#urls, url + 1);
    this.#waitingUrls[this.#waiting] = url;
    this.#waitingCounts[this.#waiting] = count;
    if (++this.#waiting === BATCH) this.#flush();
  }

  forEach(visit: (hits: number, url: number) => void): void {
    this.#flush();
    for (let url = 0; url < this.#urls; url++) if (this.#isAdded[url]) visit(this.#sums[url]!, url);
  }

  #flush(): void {
    if (this.#urls > this.#sums.length) {
      this.#sums = grown(this.#sums, new Float64Array(2 * this.#urls));
      this.#isAdded = grown(this.#isAdded, new Uint8Array(2 * this.#urls));
    }
    for (let at = 0; at < this.#waiting; at++) {
      this.#sums[this.#waitingUrls[at]!]! += this.#waitingCounts[at]!;
      this.#isAdded[this.#waitingUrls[at]!] = 1;
    }
    this.#waiting = 0;
  }
}
