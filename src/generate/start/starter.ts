import { type Comments, section, type Template, templateFile, under } from '../templates/template.ts';
import type { PlatformId } from './platformIds.ts';
import { PLATFORMS } from './platforms.ts';

export interface StarterWords {
  readonly heading: (host: string) => string;
  readonly sitemap: Readonly<Record<SitemapEvidence, string>>;
}

/** What is known of the sitemap at the platform's usual address. */
export type SitemapEvidence = 'found' | 'missing' | 'unchecked';

interface Starter {
  /** Empty when the user gave none. */
  readonly origin: string;
  readonly basePath?: string;
  readonly platform: PlatformId | '';
  readonly sitemap: SitemapEvidence;
}

const OPEN_SITE: Template = [{ agents: ['*'], sections: [section('allowAll', [], ['/'])] }];

export function usualSitemap(home: string, platform: PlatformId | ''): string {
  return home.replace(/\/$/, '') + ((platform && PLATFORMS[platform].sitemap) || '/sitemap.xml');
}

/** A first robots.txt for a site that has none. A sitemap known to be missing is only suggested, in a comment. */
export function starterText(
  { origin, basePath = '/', platform, sitemap }: Starter,
  words: StarterWords,
  comments: Comments,
): string {
  const template = platform && PLATFORMS[platform].template;
  const rules = templateFile(template ? under(basePath, template) : OPEN_SITE, comments).text;
  if (origin === '') return rules;
  const record = `${sitemap === 'missing' ? '# ' : ''}Sitemap: ${usualSitemap(origin + basePath, platform)}`;
  return `# ${words.heading(new URL(origin).host)}\n\n${rules}\n# ${words.sitemap[sitemap]}\n${record}\n`;
}
