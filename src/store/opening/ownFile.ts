import type { PlatformId } from '../../generate/start/platformIds.ts';
import { guessPlatform, PLATFORMS } from '../../generate/start/platforms.ts';
import { type SitemapEvidence, starterText, usualSitemap } from '../../generate/start/starter.ts';
import { blocksTrainers, refuseTraining } from '../../generate/start/training.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { shellMessages } from '../../i18n/shell/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { templateMessages } from '../../i18n/templates/index.ts';
import { robotsUrlOf, siteAfterRedirects } from '../../live/address.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import type { SitemapProgress, Sitemaps } from '../../live/sitemaps.ts';
import type { Decoded } from '../../robots/decode.ts';
import { ownPartOf } from '../../workspace/cloudflare.ts';
import { sitemapOrigin } from '../../workspace/fromRobots.ts';
import { workspaceForSite } from '../../workspace/fromSite.ts';
import { basePathOf } from '../../workspace/ownSite.ts';
import { newWorkspace, type Workspace } from '../../workspace/workspace.ts';
import type { App } from '../app.ts';
import { nextStepOf } from '../file/nextStep.ts';
import { changeText } from '../file/text.ts';
import { requestDownload } from '../file/transfer.ts';
import type { Lifetime } from '../lifetime.ts';
import { askForRobots, readSitemaps } from '../live/reach.ts';
import { loadMessages, messagesOf } from '../page/preferences.ts';
import { closeDialog, openDialog } from '../page/view.ts';
import { updateWorkspace, type Workbench } from '../workbench.ts';
import { openSiteWorkspace } from './liveSite.ts';

export const STANCES = ['allow', 'refuse', 'later'] as const;

/** What the user answered on the first screen. */
export interface StartAnswers {
  readonly platform: PlatformId | '';
  readonly training: (typeof STANCES)[number];
}

/** What was learnt of the user's site. */
export interface FoundSite {
  readonly site: URL;
  /** Its text is empty when the site has no file. */
  readonly robots: Decoded;
  readonly sitemaps: Sitemaps | null;
}

/** A firewall's refusal or a broken redirect may hide a real file, which the user can still open in a tab. */
const TELLING_OUTCOMES: readonly RobotsResponse['outcome'][] = ['rules', 'not-found', 'page'];

/** The site's file or, where its answer does not tell whether it has one, that answer. */
export async function lookAtSite(app: App, site: URL, wanted: Lifetime): Promise<FoundSite | RobotsResponse> {
  const { response, robots } = await askForRobots(app, robotsUrlOf(site), wanted);
  if (!robots || !TELLING_OUTCOMES.includes(response.outcome)) return response;
  return { site: siteAfterRedirects(site, response.finalUrl), robots, sitemaps: null };
}

/** The tab that the text came from may have been redirected to `www`. The file's sitemap is the only sign of that. */
export function pastedSite(typed: URL, text: string): FoundSite {
  const named = sitemapOrigin(text);
  const site = named.startsWith(typed.protocol) ? siteAfterRedirects(typed, `${named}/robots.txt`) : typed;
  return { site, robots: { text, encoding: 'utf-8' }, sitemaps: null };
}

const ownText = (found: FoundSite | null): string => ownPartOf(found?.robots.text ?? '');

function platformOf(answers: StartAnswers, found: FoundSite | null): PlatformId | '' {
  return answers.platform || (found ? guessPlatform(ownText(found), found.site.hostname) : '');
}

/** Adds the site's pages, from the sitemaps that its file names or else from its platform's usual one. */
export async function withPages(
  app: App,
  answers: StartAnswers,
  found: FoundSite,
  wanted: Lifetime,
  onProgress: (progress: SitemapProgress) => void,
): Promise<FoundSite> {
  const text = ownText(found);
  const usual = `Sitemap: ${usualSitemap(found.site.origin + basePathOf(found.site), platformOf(answers, found))}`;
  const sitemaps = await readSitemaps(
    app,
    sitemapOrigin(text) ? text : usual,
    found.site,
    wanted,
    onProgress,
  );
  return { ...found, sitemaps };
}

function evidenceOf(sitemaps: Sitemaps | null | undefined): SitemapEvidence {
  if (sitemaps?.report.read) return 'found';
  const [failure] = sitemaps?.report.failures ?? [];
  return failure?.status === 404 || failure?.reason === 'not-a-sitemap' ? 'missing' : 'unchecked';
}

async function workspaceFor(found: FoundSite | null, platform: PlatformId | ''): Promise<Workspace> {
  const sources = found?.sitemaps?.sources ?? [];
  const base = found
    ? workspaceForSite(found.site, found.robots, sources)
    : newWorkspace({ name: 'robots.txt' });
  if (base.text.trim() !== '') return { ...base, platform };
  const [{ starter }, { comments }] = await Promise.all([
    loadMessages(startMessages),
    loadMessages(templateMessages),
  ]);
  const facts = {
    origin: base.origin,
    basePath: base.basePath,
    platform,
    sitemap: evidenceOf(found?.sitemaps),
  };
  return { ...base, platform, text: starterText(facts, starter, comments) };
}

type TrainingOutcome = 'refused' | 'alreadyRefused' | 'notRefused' | 'stillRefused';

/** Allowing removes nothing: a block that the site's owner wrote is theirs to lift, in the AI policy. */
function applyStance(bench: Workbench, training: StartAnswers['training']): TrainingOutcome | null {
  const { file } = bench.workspace.getState();
  if (training === 'later') return null;
  if (training === 'allow') return blocksTrainers(file) ? 'stillRefused' : null;
  const edits = refuseTraining(file);
  if (!edits) return 'notRefused';
  changeText(bench, edits);
  return edits.length > 0 ? 'refused' : 'alreadyRefused';
}

/** Opens the user's own file in a new workspace, and tells them what it is and what comes next. */
export async function openOwnFile(app: App, answers: StartAnswers, found: FoundSite | null): Promise<void> {
  const { started, platforms, lockedPlatform } = await loadMessages(startMessages);
  const platform = platformOf(answers, found);
  const workspace = await workspaceFor(found, platform);
  const bench = await openSiteWorkspace(app, workspace);
  const isLocked = platform !== '' && PLATFORMS[platform].takes === 'nothing';
  const training = isLocked ? null : applyStance(bench, answers.training);
  const source = workspace.baseline.text.trim() === '' ? 'none' : 'live';
  const sentences = [
    found ? started[source](found.site.host) : started.unknown,
    found && ownText(found) !== found.robots.text && started.withoutCloudflare,
    platform && !answers.platform && started.guessed(platforms[platform]),
    training && started[training],
    isLocked ? lockedPlatform(platforms[platform]) : messagesOf(commonMessages).unpublished,
  ];
  const labels = {
    publish: messagesOf(commonMessages).publish,
    aiPolicy: messagesOf(shellMessages).aiPolicy,
  };
  const needsPolicy = training === 'notRefused' || training === 'stillRefused';
  const dialog = isLocked ? 'publish' : needsPolicy && 'aiPolicy';
  updateWorkspace(bench, { offersPublishing: !isLocked });
  nextStepOf(bench).setState({
    text: sentences.filter(Boolean).join(' '),
    action: dialog
      ? { label: labels[dialog], run: () => openDialog(app, { kind: dialog }) }
      : { label: messagesOf(commonMessages).downloadAndPublish, run: () => requestDownload(bench) },
  });
  closeDialog(app);
}
