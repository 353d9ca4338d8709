import { Catalogue, type Language } from '../i18n/catalogue.ts';
import { changesMessages } from '../i18n/changes/index.ts';
import { commonMessages } from '../i18n/common/index.ts';
import { crawlersMessages } from '../i18n/crawlers/index.ts';
import { expectationMessages } from '../i18n/expectations/index.ts';
import { gapMessages } from '../i18n/gaps/index.ts';
import { overviewMessages } from '../i18n/overview/index.ts';
import { pagesMessages } from '../i18n/pages/index.ts';
import { problemMessages } from '../i18n/problems/index.ts';
import { reportMessages } from '../i18n/report/index.ts';
import { siteViewsMessages } from '../i18n/siteViews/index.ts';
import { trafficMessages } from '../i18n/traffic/index.ts';
import { type Content, note, type Tone } from './markup.ts';

const CATALOGUES = {
  m: reportMessages,
  changes: changesMessages,
  common: commonMessages,
  crawlers: crawlersMessages,
  expectations: expectationMessages,
  gaps: gapMessages,
  overview: overviewMessages,
  pages: pagesMessages,
  problems: problemMessages,
  siteViews: siteViewsMessages,
  traffic: trafficMessages,
};

/** The report's own messages, and those that it shares with the editor. */
export type Words = { readonly [Area in keyof typeof CATALOGUES]: (typeof CATALOGUES)[Area]['en'] };

export async function wordsIn(language: Language): Promise<Words> {
  const areas = Object.entries<Catalogue<unknown>>(CATALOGUES);
  await Catalogue.loadAll(language);
  return Object.fromEntries(
    areas.map(([area, catalogue]) => [area, catalogue.in(language) ?? catalogue.en]),
  ) as Words;
}

export interface Headline {
  readonly tone: Tone;
  readonly text: Content;
}

export interface Section {
  readonly title: string;
  /** What it adds to the summary. */
  readonly headlines: readonly Headline[];
  /** Null when the headlines say it all. */
  readonly body: Content;
}

export function leftOut(shown: number, total: number, { m }: Words): Content {
  return total > shown && note(m.leftOut(shown, total));
}
