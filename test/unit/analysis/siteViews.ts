import { parse } from '../../../src/index.ts';
import { buildSite } from '../../../src/site/site.ts';
import { MAX_URLS, unpackSource } from '../../../src/site/sources/source.ts';
import { ImportService } from '../../../src/worker/importService.ts';

export const VIEWPOINT = { agent: 'Googlebot', word: 'example' };

/** As much of a subject as the table and the map need. Each text is pasted after the one before. */
export async function siteOfTexts(texts, robots = '') {
  let earlier = null;
  for (const text of texts) {
    const request = { name: 'Pasted', blob: new Blob([text]), typed: { name: 'Typed', earlier } };
    earlier = (await new ImportService().run(request, MAX_URLS, () => {})).packed;
  }
  const scope = { origin: '', includedOrigins: [] };
  const file = parse(robots);
  return { ...buildSite([await unpackSource(earlier)], scope), scope, file, baseline: file };
}

export const pasted = (paths, robots) => siteOfTexts([paths.join('\n')], robots);
