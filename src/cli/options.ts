import { parseArgs } from 'node:util';
import { tokenInHeader } from '../crawlers/headers.ts';
import { LANGUAGES, type Language } from '../i18n/catalogue.ts';
import type { CommandMessages } from '../i18n/command/index.ts';
import type { Severity } from '../lint/problem.ts';
import { MOST_PAGES } from '../live/crawl/report.ts';
import { siteUrl } from '../robots/typed/address.ts';
import { CHECK_KINDS, type CheckKind } from '../site/checks/check.ts';
import type { Columns, ReadAs } from '../site/import/job.ts';
import { InputError } from './context.ts';
import { STANDARD_INPUT } from './files.ts';
import { readHeaders } from './readHeaders.ts';

const FLAGS = {
  agent: { type: 'string' },
  checks: { type: 'string' },
  'clicks-column': { type: 'string' },
  crawl: { type: 'boolean' },
  env: { type: 'string' },
  expect: { type: 'string' },
  'fail-on': { type: 'string' },
  header: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  'include-blocked': { type: 'boolean' },
  inspect: { type: 'boolean' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  'max-pages': { type: 'string' },
  'no-sitemaps': { type: 'boolean' },
  only: { type: 'string' },
  origin: { type: 'string' },
  port: { type: 'string' },
  project: { type: 'string' },
  ranges: { type: 'string' },
  'read-as': { type: 'string' },
  records: { type: 'boolean' },
  report: { type: 'string' },
  since: { type: 'string' },
  strict: { type: 'boolean' },
  timeout: { type: 'string' },
  'url-column': { type: 'string' },
  urls: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  write: { type: 'boolean' },
} as const;

type Flag = keyof typeof FLAGS;

const INPUT_FLAGS = ['urls', 'read-as', 'url-column', 'clicks-column', 'origin', 'env', 'timeout'] as const;

const FETCH_FLAGS = ['crawl', 'inspect', 'max-pages', 'include-blocked', 'no-sitemaps'] as const;

/** `serve` is what runs when no command is named. */
const FLAGS_BY_COMMAND: Readonly<
  Record<'serve' | 'open' | 'check' | 'diff' | 'traffic' | 'overview' | 'fix', readonly Flag[]>
> = {
  serve: ['port'],
  open: [...INPUT_FLAGS, ...FETCH_FLAGS, 'header', 'port'],
  check: [
    ...INPUT_FLAGS,
    ...FETCH_FLAGS,
    'agent',
    'json',
    'report',
    'project',
    'expect',
    'checks',
    'strict',
    'fail-on',
    'header',
  ],
  diff: [...INPUT_FLAGS, 'agent', 'json', 'report', 'header', 'records'],
  traffic: [...INPUT_FLAGS, 'json', 'report', 'ranges', 'since'],
  overview: ['origin', 'env', 'timeout', 'json'],
  fix: [...INPUT_FLAGS, 'only', 'write'],
};

export type Command = keyof typeof FLAGS_BY_COMMAND;

/** A command line, split but not yet judged. */
interface Arguments {
  readonly positionals: readonly string[];
  readonly flags: readonly {
    readonly name: string;
    readonly rawName: string;
    readonly value?: string | undefined;
  }[];
}

export interface Options {
  readonly command: Command;
  readonly operands: readonly string[];
  readonly urls: readonly string[];
  readonly agents: readonly string[];
  readonly origins: readonly string[];
  /** What a Next.js `robots.ts` finds in its environment. */
  readonly env: Readonly<Record<string, string>>;
  readonly columns: Columns | undefined;
  /** What the files are, where Portero cannot tell. */
  readonly readAs: ReadAs | undefined;
  readonly project: string | undefined;
  /** What every given URL must be. */
  readonly expect: CheckKind | undefined;
  /** A file of checks. */
  readonly checks: string | undefined;
  /** Each is `NAME=FILE`. */
  readonly ranges: readonly string[];
  readonly since: string | undefined;
  readonly port: number | undefined;
  /** In milliseconds. */
  readonly timeout: number | undefined;
  readonly json: boolean;
  /** Where to write an HTML report. */
  readonly report: string | undefined;
  /** Whether a changed sitemap, delay or signal fails `diff`. */
  readonly records: boolean;
  /** The severities of problem that fail the check. */
  readonly failsOn: readonly Severity[];
  /** Secret: see `networkWithHeaders`. */
  readonly headers: Readonly<Record<string, string>>;
  readonly sitemaps: boolean;
  /** Whether pages are fetched: the whole site's, or only those that are given. */
  readonly fetching: 'crawl' | 'inspect' | null;
  readonly maxPages: number | undefined;
  readonly includeBlocked: boolean;
  /** The ids of the problems to fix. */
  readonly only: readonly string[];
  readonly write: boolean;
}

export function splitArguments(args: string[]): Arguments {
  const { positionals, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  return { positionals, flags: tokens.filter((token) => token.kind === 'option') };
}

export function hasFlag({ flags }: Arguments, flag: Flag): boolean {
  return flags.some(({ name }) => name === flag);
}

function valuesOf({ flags }: Arguments, flag: Flag): string[] {
  return [...new Set(flags.filter(({ name }) => name === flag).map(({ value = '' }) => value))];
}

export function languageOf(args: Arguments, env: NodeJS.ProcessEnv): Language {
  const locale = valuesOf(args, 'lang').at(-1) || env.LC_ALL || env.LC_MESSAGES || env.LANG || '';
  return LANGUAGES.find((language) => locale.split(/[_.-]/)[0] === language) ?? 'en';
}

function checkFlags({ flags }: Arguments, command: Command, messages: CommandMessages): void {
  const usage = command === 'serve' ? 'portero' : `portero ${command}`;
  for (const { name, rawName, value } of flags) {
    const flag = [...FLAGS_BY_COMMAND[command], 'lang' as const].find((known) => known === name);
    // A flag quoted together with its value may hold a password.
    if (!flag) throw new InputError(messages.unknownOption(rawName.replace(/\s.*/s, ' …'), usage));
    if (FLAGS[flag].type === 'boolean') {
      if (value !== undefined) throw new InputError(messages.takesNoValue(rawName));
    } else if (!value?.trim() || value.startsWith('--')) {
      throw new InputError(messages.needsValue(rawName));
    } else if (flag === 'lang' && !LANGUAGES.some((language) => language === value)) {
      throw new InputError(messages.badLanguage(value, LANGUAGES));
    }
  }
}

export function readOptions(args: Arguments, messages: CommandMessages): Options {
  // First, since the rest of an unquoted header would be named as an unknown command.
  const headers = readHeaders(valuesOf(args, 'header'), messages);
  const [name, ...operands] = args.positionals;
  const command =
    name === undefined
      ? 'serve'
      : (['open', 'check', 'diff', 'traffic', 'overview', 'fix'] as const).find((known) => known === name);
  if (!command) throw new InputError(messages.unknownCommand(name ?? ''));
  checkFlags(args, command, messages);

  const single = (flag: Flag): string | undefined => {
    const values = valuesOf(args, flag);
    if (values.length > 1) throw new InputError(messages.onlyOnce(`--${flag}`));
    return values[0];
  };
  const whole = (flag: Flag, least: number, most: number): number | undefined => {
    const value = single(flag);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InputError(messages.badNumber(`--${flag}`, value, least, most));
  };
  const originFrom = (address: string): string => {
    const url = siteUrl(address);
    if (!url) throw new InputError(messages.notAWebAddress(address));
    return url.origin;
  };

  const variableFrom = (setting: string): [string, string] => {
    const [, variable, value = ''] = /^([^=\s]+)=(.*)$/s.exec(setting) ?? [];
    if (!variable) throw new InputError(messages.badEnv);
    return [variable, value];
  };

  const urls = valuesOf(args, 'urls');
  const project = single('project');
  const checks = single('checks');
  const expected = single('expect');
  const expect = CHECK_KINDS.find((kind) => kind === expected?.toLowerCase());
  if (expected && !expect) throw new InputError(messages.badKind(expected));
  if ([...operands, ...urls, project, checks].filter((input) => input === STANDARD_INPUT).length > 1) {
    throw new InputError(messages.standardInputTwice);
  }
  const [urlColumn, clicksColumn] = [whole('url-column', 1, 16_384), whole('clicks-column', 1, 16_384)];
  if (clicksColumn && !urlColumn) throw new InputError(messages.clicksNeedUrlColumn);
  const [fetching = null, rival] = (['crawl', 'inspect'] as const).filter((flag) => hasFlag(args, flag));
  if (rival) throw new InputError(messages.crawlOrInspect);
  for (const flag of ['max-pages', 'include-blocked'] as const)
    if (!fetching && hasFlag(args, flag)) throw new InputError(messages.needsCrawl(`--${flag}`));
  const failOn = single('fail-on') ?? (hasFlag(args, 'strict') ? 'error' : undefined);
  if (failOn !== undefined && failOn !== 'error' && failOn !== 'warning')
    throw new InputError(messages.badFailOn(failOn));
  const readAs = single('read-as');
  if (readAs !== undefined && readAs !== 'log' && readAs !== 'list')
    throw new InputError(messages.badReadAs(readAs));
  const seconds = whole('timeout', 1, 600);
  return {
    command,
    operands,
    urls,
    agents: valuesOf(args, 'agent').map((agent) => tokenInHeader(agent) ?? agent.trim()),
    origins: valuesOf(args, 'origin').map(originFrom),
    env: Object.fromEntries(valuesOf(args, 'env').map(variableFrom)),
    columns: urlColumn ? { url: urlColumn - 1, clicks: clicksColumn ? clicksColumn - 1 : null } : undefined,
    readAs,
    project,
    expect,
    checks,
    ranges: valuesOf(args, 'ranges'),
    since: single('since'),
    port: whole('port', 0, 65_535),
    timeout: seconds && seconds * 1000,
    json: hasFlag(args, 'json'),
    report: single('report'),
    records: hasFlag(args, 'records'),
    failsOn: failOn ? ['error', failOn] : [],
    headers,
    sitemaps: !hasFlag(args, 'no-sitemaps'),
    fetching,
    maxPages: whole('max-pages', 1, MOST_PAGES),
    includeBlocked: hasFlag(args, 'include-blocked'),
    only: valuesOf(args, 'only'),
    write: hasFlag(args, 'write'),
  };
}
