import { grown } from '../sources/numbers.ts';

/** Requests by the id of their URL. An archive's other lists have ids too, so not every id is a log's. */
export class Hits {
  /** One more than each sum, which leaves 0 for a URL that was never added. */
  #sums = new Float64Array(1024);

  add(url: number, count: number): void {
    if (url >= this.#sums.length) this.#sums = grown(this.#sums, new Float64Array(2 * url));
    this.#sums[url] = (this.#sums[url] || 1) + count;
  }

  forEach(visit: (hits: number, url: number) => void): void {
    const sums = this.#sums;
    for (let url = 0; url < sums.length; url++) if (sums[url]! > 0) visit(sums[url]! - 1, url);
  }
}
