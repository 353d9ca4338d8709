import { parse, type RobotsFile } from '../../robots/parse.ts';

/** A template's comments are written in the user's language, so they are ids here. */
export type CommentId =
  | 'allowAll'
  | 'blockAll'
  | 'chosenEngine'
  | 'otherCrawlers'
  | 'otherFormats'
  | 'notices'
  | 'search'
  | 'admin'
  | 'accounts'
  | 'cart'
  | 'filters'
  | 'internals'
  | 'assets'
  | 'shopFiles'
  | 'ads'
  | 'similarNames'
  | 'sitemap'
  | 'wikiActions';

export type Comments = Readonly<Record<CommentId, string>>;

export interface TemplateRule {
  readonly allow: boolean;
  readonly pattern: string;
}

/** Rules that one comment explains. */
export interface Section {
  readonly comment: CommentId;
  readonly rules: readonly TemplateRule[];
}

export interface TemplateGroup {
  readonly agents: readonly string[];
  readonly sections: readonly Section[];
}

export type Template = readonly TemplateGroup[];

export function section(
  comment: CommentId,
  blocked: readonly string[],
  allowed: readonly string[] = [],
): Section {
  const rules = [
    ...blocked.map((pattern) => ({ allow: false, pattern })),
    ...allowed.map((pattern) => ({ allow: true, pattern })),
  ];
  return { comment, rules };
}

/** A platform's rules, for a site that is installed in a folder such as `/blog/`. */
export function under(basePath: string, template: Template): Template {
  return template.map(({ agents, sections }) => ({
    agents,
    sections: sections.map(({ comment, rules }) => ({
      comment,
      rules: rules.map(({ allow, pattern }) => ({ allow, pattern: basePath + pattern.slice(1) })),
    })),
  }));
}

export const ruleLine = ({ allow, pattern }: TemplateRule): string =>
  `${allow ? 'Allow' : 'Disallow'}: ${pattern}`;

export const agentLines = (agents: readonly string[]): string[] =>
  agents.map((agent) => `User-agent: ${agent}`);

export function sectionLines(sections: readonly Section[], comments: Comments): string[] {
  return sections.flatMap(({ comment, rules }) => [`# ${comments[comment]}`, ...rules.map(ruleLine)]);
}

/** The template as a file of its own. */
export function templateFile(template: Template, comments: Comments): RobotsFile {
  const groups = template.map(({ agents, sections }) => [
    ...agentLines(agents),
    ...sectionLines(sections, comments),
  ]);
  return parse(groups.map((lines) => `${lines.join('\n')}\n`).join('\n'));
}
