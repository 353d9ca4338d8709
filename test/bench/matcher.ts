import robotsParser from 'robots-parser';
import { gazette, percentile, prefixes, typical } from './inputs.ts';

// The built library, as a user of the package gets it.
const { matcherFor, parse } = await import(new URL('../../lib/index.js', import.meta.url).href);

/** Short turns, compared in pairs: a shared machine's speed can halve from one second to the next. */
const ROUNDS = 31;
const ROUND_MS = 100;
/** Results are kept, so that the work cannot be optimised away. */
const verdicts = new Uint8Array(1024);

/** Verdicts a second in one round. The clock is read once a batch, so that it does not weigh on the faster side. */
function rate(isAllowed, urls: string[], batch: number): number {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < ROUND_MS) {
    for (const end = done + batch; done < end; done++)
      verdicts[done & 1023] = isAllowed(urls[done % urls.length]) ? 1 : 0;
  }
  return (done * 1000) / (performance.now() - start);
}

function sideBySide(work: string, { text, urls: makeUrls }, agent: string) {
  // Through JSON, so that each is a flat string, as one read from a file is.
  const urls = JSON.parse(JSON.stringify(makeUrls(50_000)));
  const start = performance.now();
  const match = matcherFor(parse(text), agent);
  const compileMs = Math.round(performance.now() - start);
  const theirs = robotsParser('https://example.com/robots.txt', text);
  const differing = urls.slice(0, 300).find((url) => match(url).allowed !== theirs.isAllowed(url, agent));
  if (differing) throw new Error(`The two parsers disagree on ${differing}.`);

  const rounds = Array.from({ length: ROUNDS }, () => [
    rate((url) => match(url).allowed, urls, 10_000),
    rate((url) => theirs.isAllowed(url, agent), urls, 10),
  ]);
  const median = (figure) => Math.round(percentile(rounds.map(figure), 0.5));
  return {
    work,
    agent,
    bytes: text.length,
    compileMs,
    portero: median(([ours]) => ours),
    robotsParser: median(([, other]) => other),
    ratio: median(([ours, other]) => ours / other),
  };
}

export function benchMatcher() {
  const workloads = { typical: typical(), prefixes: prefixes(), gazette: gazette() };
  return Object.entries(workloads).flatMap(([work, load]) =>
    ['Googlebot', 'bingbot'].map((agent) => sideBySide(work, load, agent)),
  );
}

/** Every piece of the pattern is found, each further on, and the last then fails. */
export function benchWildcards() {
  const microseconds = (stars: number, length: number) => {
    const match = matcherFor(parse(`User-agent: *\nDisallow: /${'*ab'.repeat(stars - 1)}*ac$`), 'Googlebot');
    const piece = `${'a'.repeat(length / stars - 1)}b`;
    const url = JSON.parse(JSON.stringify(`https://example.com/ac${piece.repeat(stars)}`));
    return Number(
      (
        1e6 /
        percentile(
          Array.from({ length: 11 }, () => rate((one) => match(one).allowed, [url], 100)),
          0.5,
        )
      ).toFixed(1),
    );
  };
  const sizes = [
    [250, 8000],
    [500, 8000],
    [1000, 8000],
    [2000, 8000],
    [1000, 2000],
    [1000, 4000],
    [1000, 16_000],
  ];
  return sizes.map(([stars, urlLength]) => ({
    stars,
    urlLength,
    microseconds: microseconds(stars, urlLength),
  }));
}
