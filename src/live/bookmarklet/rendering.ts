import { matcherFor } from '../../crawlers/matcher.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { originOf, requestPath } from '../../robots/url.ts';
import { SourceBuilder } from '../../site/import/sourceBuilder.ts';
import { addPage } from '../../site/pages/addPage.ts';
import type { Source } from '../../site/sources/source.ts';
import { RESOURCE_KINDS, type ResourceKind, type Visit } from './visit.ts';

export const RENDERING_AGENT = 'Googlebot';

type PageContents = Omit<Visit, 'robots' | 'reading'>;

interface BlockedPart {
  readonly kind: ResourceKind | 'page';
  readonly path: string;
  readonly line: number | null;
}

/** Whether Google may fetch a page and what it needs to draw it. */
export interface Rendering {
  readonly answer: 'yes' | 'no-images' | 'partly' | 'no';
  readonly blocked: readonly BlockedPart[];
  /** How many resources this file decides. */
  readonly judged: number;
  /** The origins of the rest, each under a robots.txt of its own. */
  readonly otherOrigins: readonly string[];
}

function answerFor(blocked: readonly BlockedPart[]): Rendering['answer'] {
  if (blocked.length === 0) return 'yes';
  if (blocked.some(({ kind }) => kind === 'page')) return 'no';
  return blocked.every(({ kind }) => kind === 'image') ? 'no-images' : 'partly';
}

export function renderingOf({ page, resources }: PageContents, file: RobotsFile): Rendering {
  const kinds = new Map<string, BlockedPart['kind']>([[page, 'page']]);
  for (const kind of RESOURCE_KINDS)
    for (const url of resources[kind]) if (!kinds.has(url)) kinds.set(url, kind);

  const judge = matcherFor(file, RENDERING_AGENT);
  const own = [...kinds].filter(([url]) => originOf(url) === originOf(page));
  const blocked = own.flatMap(([url, kind]) => {
    const { allowed, line } = judge(url);
    return allowed ? [] : [{ kind, path: requestPath(url), line }];
  });
  const origins = new Set(Array.from(kinds.keys(), (url) => new URL(url).origin));
  return { answer: answerFor(blocked), blocked, judged: own.length - 1, otherOrigins: [...origins].slice(1) };
}

/** The page with its facts, its links as pages, and what it loads as assets. */
export function sourceOfPage({ page, links, resources, reading }: Omit<Visit, 'robots'>): Source {
  const builder = new SourceBuilder();
  for (const url of new Set(links)) if (url !== page) builder.add(url, 0);
  if (reading) addPage(builder, page, reading);
  else builder.add(page, 0);
  for (const url of new Set(Object.values(resources).flat())) builder.add(url, 0, { kind: 'asset' });
  return builder.build(page, 'page');
}
