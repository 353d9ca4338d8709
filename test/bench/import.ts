import { gzipSync } from 'node:zlib';
import { importFile } from '../../src/site/import/importFile.ts';
import { MAX_URLS } from '../../src/site/sources/source.ts';
import { packSource } from '../../src/workspace/packSource.ts';
import { gzipBomb, urlset } from '../support/importing.ts';
import { percentile } from './inputs.ts';

const ROUNDS = 5;
const SECTIONS = ['noticias', 'tienda/productos', 'boletines/2026', 'blog', 'contenido/archivo'];

/** Distinct URLs of about 70 characters, in no order. */
function urlsOf(count: number, seed = 9309): string[] {
  return Array.from({ length: count }, (_, at) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `https://example.com/${SECTIONS[seed % 5]}/${seed % 997}/articulo-${seed.toString(36)}-${at}.html`;
  });
}

const WRITERS: Record<string, (urls: string[]) => string | Uint8Array> = {
  list: (urls) => urls.join('\n'),
  sitemap: urlset,
  'sitemap, gzip': (urls) => gzipSync(urlset(urls), { level: 1 }),
  CSV: (urls) => `Page,Clicks,CTR\n${urls.map((url, at) => `${url},${at % 1000},3.1%`).join('\n')}`,
  'crawl export': (urls) =>
    `Address,Status Code,Meta Robots 1,Canonical Link Element 1\n${urls.map((url, at) => `${url},200,index,${urls[at % 10 ? at : 0]}`).join('\n')}`,
  log: (urls) =>
    urls
      .map(
        (url) =>
          `192.0.2.7 - - [03/Mar/2026:10:00:00 +0000] "GET ${url.slice(19)} HTTP/1.1" 200 512 "-" "Bot"`,
      )
      .join('\n'),
};

/** The mean of some runs, from the bytes to the packed source that the page receives. */
async function timeImport(blob: Blob, urls: number, runs: number): Promise<number> {
  const start = performance.now();
  for (let run = 0; run < runs; run++) {
    const { summary } = packSource((await importFile(blob, 'bench')).source);
    if (summary.lists[0]?.count !== urls) throw new Error(`Expected ${urls} URLs.`);
  }
  return (performance.now() - start) / runs;
}

async function timeRefusal(blob: Blob, cause: string): Promise<number> {
  const start = performance.now();
  const failure = await importFile(blob, 'bench').catch((error) => error.failure);
  if (failure?.id !== cause) throw new Error(`Expected the refusal ${cause}.`);
  return Math.round(performance.now() - start);
}

/** How import time grows from 100,000 to 1,000,000 URLs in each format, and how soon a refusal comes. */
export async function benchImport() {
  const formats = [];
  for (const [format, write] of Object.entries(WRITERS)) {
    const [small, large] = [100_000, 1_000_000].map((count) => new Blob([write(urlsOf(count))]));
    // Both sizes in turn and for about as long, so that a slow spell weighs on both.
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push([await timeImport(small, 100_000, 10), await timeImport(large, 1_000_000, 1)]);
    const median = (figure) => percentile(rounds.map(figure), 0.5);
    formats.push({
      format,
      smallMs: Math.round(median(([smallMs]) => smallMs)),
      largeMs: Math.round(median(([, largeMs]) => largeMs)),
      ratio: Number(median(([smallMs, largeMs]) => largeMs / smallMs).toFixed(1)),
    });
  }
  return {
    formats,
    tooManyUrlsMs: await timeRefusal(new Blob([urlsOf(MAX_URLS + 1).join('\n')]), 'too-many-urls'),
    gzipBombMs: await timeRefusal(new Blob([gzipBomb()]), 'too-large'),
  };
}
