import { audiencesOf } from '../crawlers/audiences.ts';
import { type Standing, sameAsEarlier, standingOf } from '../crawlers/standing.ts';
import type { Edit } from '../editing/edit.ts';
import type { Attempt } from '../editing/refusal.ts';
import { type AiPolicyChanges, aiPolicyEdit } from '../generate/aiPolicy/aiPolicyEdit.ts';
import { type AiPolicy, readAiPolicy } from '../generate/aiPolicy/readAiPolicy.ts';
import { type SharedPolicy, sharedPolicyEdit } from '../generate/aiPolicy/sharedPolicy.ts';
import { withPolicyInStep } from '../generate/aiPolicy/underPolicy.ts';
import { type BlockOrAllowRequest, blockOrAllow } from '../generate/blockOrAllow/blockOrAllow.ts';
import { keepOpen } from '../generate/blockOrAllow/keepOpen.ts';
import { revealedTargets, unblockTargets } from '../generate/removal/crawling.ts';
import { blockedDocuments } from '../generate/removal/documentRules.ts';
import { type Register, registerOf } from '../generate/removal/register.ts';
import type { RemovalTarget } from '../generate/removal/target.ts';
import { type Mode, planTemplate } from '../generate/templates/plan.ts';
import type { Comments, Template } from '../generate/templates/template.ts';
import { tidy } from '../generate/tidy/tidy.ts';
import { type PreviewLine, previewLines } from '../robots/edits/preview.ts';
import { applyEdits, type TextEdit } from '../robots/edits/textEdit.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { type PackedSource, unpackSource } from '../site/sources/source.ts';
import { parseVersion } from './recentParses.ts';
import type { Version } from './siteService.ts';

const MOST_LINES = 200;

/** An edit, with all that the page needs to show it. */
export interface Preview extends Edit {
  readonly lines: readonly PreviewLine[];
  /** How many lines were left out of those. */
  readonly moreLines: number;
  readonly after: Version;
}

function previewed<Result extends Edit>(
  version: Version,
  make: (file: RobotsFile) => Attempt<Result>,
): Attempt<Result & Preview> {
  const file = parseVersion(version);
  const result = make(file);
  if (!result.ok) return result;
  const lines = previewLines(file, result.edits);
  return {
    ...result,
    lines: lines.slice(0, MOST_LINES),
    moreLines: Math.max(0, lines.length - MOST_LINES),
    after: { text: applyEdits(file.text, result.edits), lineEnding: version.lineEnding },
  };
}

/** Works out the dialogs' edits, which on a large file would hold up the page. */
export const editService = {
  readAiPolicy: (version: Version): AiPolicy => readAiPolicy(parseVersion(version)),

  aiPolicy: (version: Version, changes: AiPolicyChanges) =>
    previewed(version, (file) => aiPolicyEdit(file, changes)),

  sharedPolicy: (version: Version, policy: SharedPolicy) =>
    previewed(version, (file) => sharedPolicyEdit(file, policy)),

  /** For a table of sites. `first` is the place of the first earlier one with the same meaning. */
  standings(versions: readonly Version[]): { standing: Standing; first: number | null }[] {
    const files = versions.map(parseVersion);
    return sameAsEarlier(files).map((first, at) => ({
      standing: standingOf(audiencesOf(files[at]!)),
      first,
    }));
  },

  blockOrAllow: (version: Version, request: BlockOrAllowRequest) =>
    previewed(version, (file) => blockOrAllow(file, request)),

  template: (version: Version, template: Template, mode: Mode, comments: Comments) =>
    previewed(version, (file) => planTemplate(file, template, mode, comments)),

  keepOpen: (version: Version, edits: readonly TextEdit[], paths: readonly string[]) =>
    previewed(version, (file) => keepOpen(file, edits, paths)),

  /** For edits that were worked out elsewhere, as a fix's are. */
  preview: (version: Version, edits: TextEdit[]) => previewed(version, () => ({ ok: true, edits })),

  policyInStep: (version: Version): TextEdit[] => withPolicyInStep(parseVersion(version), []),

  tidy: (version: Version) => previewed(version, tidy),

  /** `revealed` is a page that the edited file would name. */
  unblock: (version: Version, targets: readonly RemovalTarget[]) =>
    previewed(version, (file) => {
      const result = unblockTargets(file, targets);
      const pages = targets.filter(({ kind }) => kind === 'page');
      return result.ok ? { ...result, revealed: revealedTargets(file, pages, result.edits)[0] } : result;
    }),

  blockedDocuments: (version: Version): RemovalTarget[] => blockedDocuments(parseVersion(version)),

  register: async (sources: readonly PackedSource[], origins: readonly string[]): Promise<Register> =>
    registerOf(await Promise.all(sources.map(unpackSource)), origins),

  revealed: (version: Version, targets: readonly RemovalTarget[]): RemovalTarget[] =>
    revealedTargets(parseVersion(version), targets).slice(0, 1),
};
