import { importFile } from '../../src/site/import/importFile.ts';
import { isoDay } from '../../src/site/logs/days.ts';
import { buildSite } from '../../src/site/site.ts';
import { STATUS_CLASSES } from '../../src/site/sources/requests.ts';
import { pathsOf } from '../../src/site/sources/source.ts';

export const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
export const GPTBOT =
  'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.3; +https://openai.com/gptbot)';
export const BROWSER =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

export const logLine = ({
  path = '/',
  header = GOOGLEBOT,
  address = '66.249.66.1',
  time = '01/Dec/2026:10:00:00 +0000',
  status = 200,
  end = '',
}) => `${address} - - [${time}] "GET ${path} HTTP/1.1" ${status} 512 "-" "${header}"${end}\n`;

/** A source's requests as sorted lines: path, crawler, day, status, identity, count and bytes. */
export function requestsIn(source) {
  const rowsOf = (list) => {
    const paths = [...pathsOf(list)];
    const table = list.requests;
    return Array.from(table?.url ?? [], (url, row) =>
      [
        paths[url],
        table.crawlers[table.crawler[row]],
        table.day[row] ? isoDay(table.day[row]) : 'undated',
        STATUS_CLASSES[table.status[row]],
        ['claimed', 'verified', 'forged', 'hidden'][table.identity[row]],
        table.count[row],
        table.bytes[row],
      ].join(' '),
    );
  };
  return source.lists.flatMap(rowsOf).sort();
}

/** The index of a site at example.com that these files describe. */
export async function indexOfFiles(contents, options = {}) {
  const imports = await Promise.all(
    contents.map((content) => importFile(new Blob([content]), 'file', options)),
  );
  return buildSite(
    imports.map(({ source }) => source),
    { origin: 'https://example.com', includedOrigins: [] },
  ).index;
}
