import type { Page } from '../analysis/answers.ts';
import { describeBadLines, expectationMessages } from '../i18n/expectations/index.ts';
import { filesMessages } from '../i18n/files/index.ts';
import { decode } from '../robots/decode.ts';
import type { Check } from '../site/checks/check.ts';
import { MAX_CHECKS_FILE_BYTES, readChecksFile } from '../site/checks/checksFile.ts';
import type { Scope } from '../site/site.ts';
import { isForeign } from '../site/sources/scope.ts';
import { type Source, unpackSource } from '../site/sources/source.ts';
import { FormatError } from '../workspace/formatError.ts';
import { MAX_PROJECT_BYTES, readProject } from '../workspace/projectFile.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Context, InputError } from './context.ts';
import { displayName, readBlob } from './files.ts';
import type { Options } from './options.ts';

/** A file with a bad line is refused whole: a check that was skipped would look like one that passed. */
export async function readChecksInput(path: string, context: Context): Promise<readonly Check[]> {
  const name = displayName(path, context);
  const words = context.messagesOf(expectationMessages);
  const blob = await readBlob(path, MAX_CHECKS_FILE_BYTES, context);
  if (!blob) throw new InputError(words.tooLarge(name));
  const { checks, badLines } = readChecksFile(decode(new Uint8Array(await blob.arrayBuffer())).text);
  if (badLines.length > 0) throw new InputError(`${name}: ${describeBadLines(badLines, words).join(' ')}`);
  if (checks.length === 0) throw new InputError(words.noChecksIn(name));
  return checks;
}

export async function readProjectInput(path: string, context: Context): Promise<Workspace> {
  try {
    const blob = await readBlob(path, MAX_PROJECT_BYTES, context);
    if (!blob) throw new FormatError('too-large');
    return await readProject(blob);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new InputError(
      context.messagesOf(filesMessages).badProject[error.reason](displayName(path, context)),
    );
  }
}

/** The project's URLs, as paths on whichever site is being checked. */
export async function sourcesOfProject(project: Workspace | null): Promise<Source[]> {
  const sources = await Promise.all(project?.sources.map(unpackSource) ?? []);
  return sources.map((source) => ({
    ...source,
    lists: source.lists.map((list) => (list.origin === project?.origin ? { ...list, origin: '' } : list)),
  }));
}

/** What `--expect` asks of the URLs that were given. A translation on another host is that host's concern. */
export function expectedOf(
  { pages, sources, scope }: { pages: readonly Page[]; sources: readonly Source[]; scope: Scope },
  agents: readonly string[],
  { expect: kind }: Options,
  { messages }: Context,
): Check[] {
  if (!kind) return [];
  const listed = new Set(
    sources.flatMap(({ lists }) =>
      lists.flatMap((list) => (list.kind === 'page' && !list.isMentioned ? list.origin : [])),
    ),
  );
  const expected = pages.filter(({ origin }) => listed.has(origin) || !isForeign(origin, scope));
  if (expected.length === 0) throw new InputError(messages.nothingToExpect);
  return expected.flatMap(({ path, origin }) =>
    agents.map((agent): Check => ({ kind, agent, about: 'url', target: path, origin })),
  );
}
