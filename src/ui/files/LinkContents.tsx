import { type ReactNode, useId } from 'react';
import type { en } from '../../i18n/share/en.ts';
import { shareMessages } from '../../i18n/share/index.ts';
import { countUrls } from '../../site/import/origins.ts';
import { COLUMNS } from '../../site/sources/columns.ts';
import type { SourceSummary } from '../../site/sources/source.ts';
import type { Settings } from '../../workspace/fields.ts';
import { useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import styles from './Files.module.css';

type Words = typeof en.parts;

/** Keyed by field, so that a new one cannot travel unmentioned. False for one that is empty, or that stays behind. */
function describeFields(workspace: Settings, m: Words): Record<keyof Settings, string | false> {
  const { text, baseline, checks, humans } = workspace;
  const origins = [workspace.origin, ...workspace.includedOrigins].filter(Boolean);
  const site = origins.length > 0 && m.site(origins);
  return {
    text: m.file,
    lineEnding: m.file,
    encoding: m.file,
    baseline: baseline.text !== text && baseline.text !== '' && m.baseline,
    name: m.name(workspace.name),
    origin: site,
    includedOrigins: site,
    platform: workspace.platform !== '' && m.platform,
    liveSince: workspace.liveSince !== '' && m.liveSince,
    versions: false,
    offersPublishing: false,
    generator: false,
    agent: m.choices,
    comparedAgents: m.choices,
    mutedProblems: m.choices,
    checks: checks.length > 0 && m.checks(checks.length),
    humans: Object.values(humans).some((section) => section.length > 0) && m.humans,
    // Random ids, which say nothing.
    absentSourceIds: false,
    basePath: false,
  };
}

function describeSource(source: SourceSummary, m: Words): string {
  const shared = source.columns.filter(
    (name) => !COLUMNS[name].isPrivate && name !== 'inSitemap' && name !== 'position',
  );
  const facts = shared.map((name) => m.facts[name === 'clicks' || name === 'hits' ? name : 'pages']);
  return [m.source(countUrls([source]), source.name), ...new Set(facts)].join(', ');
}

/** Everything that travels in the workspace's link. */
export function LinkContents({ sources }: { readonly sources: readonly SourceSummary[] }): ReactNode {
  const m = useMessages(shareMessages);
  const headingId = useId();
  const workspace = useWorkspace((state) => state);
  const fields = new Set(Object.values(describeFields(workspace, m.parts)));
  return (
    <div className={styles.contents}>
      <h3 id={headingId}>{m.holds}</h3>
      <ul aria-labelledby={headingId}>
        {[...fields].map((part) => part && <li key={part}>{part}</li>)}
        {sources.map((source) => (
          <li key={source.id}>{describeSource(source, m.parts)}</li>
        ))}
      </ul>
    </div>
  );
}
