import type { Gap } from '../analysis/gaps.ts';
import { ANY_AGENT, findCrawler } from '../crawlers/catalogue.ts';
import { policyFor } from '../crawlers/policy.ts';
import { crawlersMessages } from '../i18n/crawlers/index.ts';
import { expectationMessages } from '../i18n/expectations/index.ts';
import { describeGap, gapMessages } from '../i18n/gaps/index.ts';
import { importMessages } from '../i18n/import/index.ts';
import { liveMessages } from '../i18n/live/index.ts';
import { doubtAboutAgent } from '../lint/problems/suspect-agent.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { countUrls } from '../site/import/origins.ts';
import { findRepeatedLogs } from '../site/sources/repeatedLogs.ts';
import type { Source } from '../site/sources/source.ts';
import { type Context, InputError } from './context.ts';
import type { UrlLists } from './urlLists.ts';

// What a user should know of the inputs. It goes to standard error, beside either kind of output.

const SAMPLES = 3;

export function noteSkipped({ name, skipped }: Source, { terminal, messages, messagesOf }: Context): void {
  for (const { reason, count, samples } of skipped) {
    terminal.note(`${name}: ${messagesOf(importMessages).skipped(reason, count)}`);
    for (const { file, line, text } of samples.slice(0, SAMPLES)) {
      terminal.note(`  ${[file, line > 0 && messages.line(line), text].filter(Boolean).join(': ')}`);
    }
  }
}

export function noteImports({ sources, reports, lists }: UrlLists, context: Context): void {
  const { terminal, messages, messagesOf } = context;
  const { missingFacts, repeatedLogs } = messagesOf(importMessages);
  const logRepeats = findRepeatedLogs(sources);
  for (const { source, table, via } of lists) {
    if (via === 'file' || via === 'url') {
      const [pages, assets] = [countUrls([source], 'page'), countUrls([source], 'asset')];
      terminal.note(`${source.name}: ${messages.imported(pages, source.duplicates.count, assets)}`);
    }
    if (table) {
      const { url } = table.chosen;
      terminal.note(`  ${messages.urlColumn(url + 1, table.columns[url]?.name ?? '')}`);
      for (const fact of table.missingFacts) terminal.note(`  ${missingFacts[fact]}`);
    }
    const logRepeat = logRepeats.get(source.id);
    if (logRepeat) terminal.note(`  ${repeatedLogs[logRepeat]}`);
    noteSkipped(source, context);
  }
  for (const { read, urls } of reports) terminal.note(messagesOf(liveMessages).sitemapsRead(read, urls));
}

/** Last, where it cannot be missed. */
export function noteGaps(gaps: readonly Gap[], { terminal, messages, messagesOf }: Context): void {
  if (gaps.length === 0) return;
  const words = messagesOf(gapMessages);
  terminal.note(`${words.title}:`);
  for (const gap of gaps) terminal.note(`  ${describeGap(gap, words)}`);
  if (gaps.some((gap) => gap.kind === 'sitemaps-missing' || ('reason' in gap && gap.reason === 'other-host')))
    terminal.note(messages.passByHand);
}

/** Refuses a mistyped name, which would get the verdicts of `*`. */
export function assertAgents(
  agents: readonly string[],
  files: readonly RobotsFile[],
  { messagesOf }: Context,
): void {
  for (const agent of new Set(agents)) {
    const doubt = doubtAboutAgent(agent, files);
    if (doubt) throw new InputError(messagesOf(expectationMessages).badAgent(agent, doubt.meant));
  }
}

/** A verdict says what the file asks, so a crawler that does not listen, or an unknown one, needs a word. */
export function noteAgents(
  agents: readonly string[],
  file: RobotsFile,
  { terminal, messages, messagesOf }: Context,
): void {
  for (const agent of agents) {
    const known = findCrawler(agent);
    const { token } = policyFor(file, agent);
    if (known?.borrowsRules && token !== known.token)
      terminal.note(messagesOf(crawlersMessages).borrowsRules(known.token));
    if (known?.honours === 'no' || known?.honours === 'partly')
      terminal.note(messages.mayIgnore(known.token));
    else if (!known && agent !== ANY_AGENT && (token ?? ANY_AGENT) === ANY_AGENT)
      terminal.note(messages.unknownAgent(agent));
  }
}

/** The fields of the JSON output that say what became of the lists. */
export function importsJson({ sources, reports }: UrlLists): object {
  const imports = sources.map((source) => ({
    name: source.name,
    format: source.format,
    pages: countUrls([source], 'page'),
    assets: countUrls([source], 'asset'),
    duplicates: source.duplicates.count,
    skipped: source.skipped,
    sitemaps: source.children,
  }));
  return { imports: imports.values(), sitemapFailures: reports.flatMap(({ failures }) => failures).values() };
}
