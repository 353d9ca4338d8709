import { type Line, recordOf } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { sourceOfPaths } from '../site/sources/source.ts';
import { packSource } from './packSource.ts';
import { newWorkspace, type Workspace } from './workspace.ts';

/** The same made-up site, with its paths in each language. `slip` is the rule that lacks its final slash. */
const SITES = {
  en: {
    slip: '/blog/draft',
    folder: '/newsletters/',
    exception: '/newsletters/latest.html',
    shop: '/shop',
    pages:
      '/blog/draft-beer.html /blog/draft/ideas.html /blog/our-story.html /blog/the-team.html /newsletters.html',
  },
  es: {
    slip: '/contenido/dummy',
    folder: '/boletines/',
    exception: '/boletines/indice.html',
    shop: '/tienda',
    pages:
      '/contenido/dummy.html /contenido/dummy/borrador.html /contenido/equipo.html /contenido/historia.html /boletines.html',
  },
};

export interface ExampleWords {
  readonly name: string;
  readonly site: keyof typeof SITES;
  readonly noSlash: string;
  readonly slash: string;
  readonly noTraining: string;
}

const ORIGIN = 'https://example.com';
const OWN_NAME = 'robots.txt';
const SORTING = ['Disallow: /*?sort=', 'Disallow: /*&sort='];
const TRAINERS = ['User-agent: GPTBot', 'User-agent: ClaudeBot', 'User-agent: CCBot'];
/** No edited example is longer, so a huge file is never searched. */
const MAX_LENGTH = 50_000;

const madeUpRules = ({ slip, folder, exception }: (typeof SITES)['en']): string[] => [
  `Disallow: ${slip}`,
  `Disallow: ${folder}`,
  `Allow: ${exception}`,
];

const MADE_UP = Object.values(SITES).flatMap((site) => [...madeUpRules(site), `Disallow: ${site.slip}/`]);
const SLIPS = Object.values(SITES).map(({ slip }) => slip);

function exampleText(words: ExampleWords): string {
  const rules = [...madeUpRules(SITES[words.site]), ...SORTING];
  return `User-agent: *
# ${words.noSlash}
# ${words.slash}
${rules.join('\n')}

# ${words.noTraining}
${TRAINERS.join('\n')}
Disallow: /

Sitemap: ${ORIGIN}/sitemap.xml
`;
}

/** The small site that a first visit opens on. */
export function exampleWorkspace(words: ExampleWords): Workspace {
  const { slip, folder, exception, shop, pages } = SITES[words.site];
  const paths = [
    '/',
    '/img/logo.png',
    `${slip}/`,
    exception,
    `${folder}2026-01.pdf`,
    `${folder}2026-02.pdf`,
    ...pages.split(' '),
    ...['', '?page=2', '?page=2&sort=price', '?sort=price'].map((query) => shop + query),
  ];
  const sources = [packSource(sourceOfPaths(words.name, 'example', paths))];
  return newWorkspace({ name: words.name, text: exampleText(words), origin: ORIGIN, sources });
}

export function hasExampleSite({ sources }: Pick<Workspace, 'sources'>): boolean {
  return sources.some(({ summary }) => summary.format === 'example');
}

/** Whether the workspace was opened from a lesson of the guide, whose made-up URLs have no host that could get into a file. */
export function isLesson(workspace: Pick<Workspace, 'origin' | 'sources'>): boolean {
  return workspace.origin === '' && hasExampleSite(workspace);
}

/** The site as the user made it: the example's URLs and origin give way as soon as there are real ones. */
export function withoutExampleSite(
  site: Pick<Workspace, 'origin' | 'sources'>,
): Pick<Workspace, 'origin' | 'sources'> {
  const sources = site.sources.filter(({ summary }) => summary.format !== 'example');
  return { sources, origin: sources.length < site.sources.length ? '' : site.origin };
}

/** One of the example's rules for its made-up paths, or a comment about them. */
const isMadeUp = (line: string): boolean =>
  MADE_UP.includes(line) || (line.startsWith('#') && SLIPS.some((slip) => line.includes(slip)));

/** A line of the example that a real file may have too. */
const isOrdinary = (line: string): boolean => SORTING.includes(line) || TRAINERS.includes(line);

const linesOf = (text: string): string[] => (text.length > MAX_LENGTH ? [] : text.split('\n'));

/** A real site may well block `/newsletters/`, so it takes more than that to be the example. */
const isExampleText = (text: string): boolean => linesOf(text).filter(isMadeUp).length >= 3;

/** Whether the file is still the example, however it has been played with. */
export function isExample({ text, baseline }: Pick<Workspace, 'text' | 'baseline'>): boolean {
  return isExampleText(text) || (isExampleText(baseline.text) && linesOf(text).some(isMadeUp));
}

/**
 * What must change in a workspace whose text has just changed, or null. The example's site and name go with the last
 * of its made-up lines, and its baseline with the last of any. Undoing back to the example brings them back.
 */
export function afterEditingExample(workspace: Workspace, words: ExampleWords): Partial<Workspace> | null {
  if (isLesson(workspace)) return null;
  const { text, name, sources, origin, baseline } = workspace;
  if (text === exampleText(words) && sources.length === 0 && origin === '') {
    const example = exampleWorkspace(words);
    return {
      ...(name === OWN_NAME && { name: words.name }),
      sources: example.sources,
      origin: example.origin,
      baseline: example.baseline,
    };
  }
  const hasExampleBaseline = isExampleText(baseline.text);
  const hasExampleName = name.replace(/ \(\d+\)$/, '') === words.name;
  if (!hasExampleSite(workspace) && !hasExampleBaseline && !hasExampleName) return null;
  const lines = linesOf(text);
  if (lines.some(isMadeUp)) return null;
  return {
    ...(hasExampleSite(workspace) && withoutExampleSite(workspace)),
    ...(hasExampleName && { name: OWN_NAME }),
    ...(hasExampleBaseline && !lines.some(isOrdinary) && { baseline: { ...baseline, text: '' } }),
  };
}

/** The lines of a file that come from the example, or name its host. */
export function exampleLinesIn(
  file: RobotsFile,
  workspace: Pick<Workspace, 'baseline' | 'origin' | 'sources'>,
): Line[] {
  const beganAsExample = isExampleText(workspace.baseline.text) || isExampleText(file.text);
  // A file that named the host when it was opened did not get it from here.
  const isOwnHost =
    withoutExampleSite(workspace).origin === ORIGIN ||
    (!beganAsExample && workspace.baseline.text.includes(ORIGIN));
  return file.lines.filter((line) => {
    if (line.field === 'sitemap') return !isOwnHost && line.value.startsWith(`${ORIGIN}/`);
    const record = beganAsExample ? recordOf(line) || line.text : '';
    return isMadeUp(record) || isOrdinary(record);
  });
}
