import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { isSearchAgent } from '../../crawlers/catalogue.ts';
import { explain } from '../../crawlers/explain.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { crawlersMessages } from '../../i18n/crawlers/index.ts';
import { treeMessages } from '../../i18n/tree/index.ts';
import { whyMessages } from '../../i18n/why/index.ts';
import { readablePath } from '../../robots/escapes.ts';
import { lineAt, type RobotsFile } from '../../robots/parse.ts';
import type { Rule } from '../../robots/rules.ts';
import { settledFileOf } from '../../store/file/settledFile.ts';
import { openDialog } from '../../store/page/view.ts';
import { clearSelection, selectionOf } from '../../store/site/selection.ts';
import { treeOf } from '../../store/site/tree.ts';
import { siteOf } from '../../store/site/verdicts.ts';
import { IconButton } from '../kit/Button.tsx';
import { LineLink } from '../kit/LineLink.tsx';
import { useSlice, useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useAnswer } from '../kit/useAnswer.ts';
import { useMessages } from '../kit/useMessages.ts';
import { VerdictBadge } from '../kit/VerdictBadge.tsx';
import { usePageFacts } from '../tree/usePageFacts.ts';
import { useViewpoint } from '../tree/useViewpoint.ts';
import { HowToLearnMore, PageEvidence } from './PageEvidence.tsx';
import styles from './Why.module.css';
import { WhyActions } from './WhyActions.tsx';

const MOST_LOSERS = 20;

function RuleLine({
  file,
  rule,
  outcome,
}: {
  readonly file: RobotsFile;
  readonly rule: Rule;
  readonly outcome: string;
}): ReactNode {
  const m = useMessages(whyMessages);
  const { name, value } = lineAt(file, rule.line);
  return (
    <li>
      <LineLink line={rule.line} />
      <span>
        <code>{`${name}: ${value}`}</code> <span className="muted">{outcome}</span>{' '}
        {rule.implied && m.implied[rule.implied]}
      </span>
    </li>
  );
}

/** Keeps a made-up path from passing for one of the site's. The user knows where a typed one comes from. */
function Provenance({ path }: { readonly path: string }): ReactNode {
  const m = useMessages(treeMessages);
  const hasNoUrls = useSlice(siteOf, ({ overview }) => overview?.isExample);
  const isTyped = useSlice(treeOf, ({ filter }) => filter.text === path);
  const isUrl = useSlice(selectionOf, ({ picked }) => picked.at(-1)?.kind === 'url');
  const { value, state } = useAnswer('branches', { ...useViewpoint(), path });
  if (isTyped || state !== 'fresh' || !value) return null;
  const words = isUrl && !value.isListed ? m.notListed : hasNoUrls && m.exampleWord;
  return words && <span className="muted">{words}</span>;
}

export default function Why({ path }: { readonly path: string }): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const crawlers = useMessages(crawlersMessages);
  const m = useMessages(whyMessages);
  const file = useSlice(settledFileOf, (settled) => settled.file);
  const agent = useWorkspace((workspace) => workspace.agent);
  const isFolder = useSlice(selectionOf, ({ picked }) =>
    picked.some((target) => target.kind === 'folder' && target.path === path),
  );
  const why = useMemo(() => explain(file, agent, path), [file, agent, path]);
  const { allowed, winner, losers, policy } = why;
  const { crawler } = policy;
  const known = usePageFacts(path, agent);
  return (
    <>
      <div className={styles.heading}>
        <code className={allowed ? styles.allowed : styles.blocked}>
          {why.pieces.map(({ text, matched }, index) =>
            matched ? <mark key={index}>{readablePath(text)}</mark> : readablePath(text),
          )}
        </code>
        <Provenance path={path} />
        {known && <VerdictBadge allowed={allowed} ifAllowed={known.ifAllowed} agent={agent} />}
        <IconButton small icon={X} label={common.close} onClick={() => clearSelection(bench)} />
      </div>
      <div className={styles.body}>
        {crawler.honours !== 'yes' && crawler.honours !== 'unknown' && (
          <p className={styles.caveat}>{m.ignores[crawler.honours](crawler.token)}</p>
        )}
        {known && <PageEvidence known={known} allowed={allowed} agent={agent} />}
        <p>{m.choice[why.choice](crawler.token, policy.token ?? '', why.agentLines)}</p>
        {why.choice === 'fallback' && !crawler.orderConfirmed && (
          <p className="muted">{m.orderUnconfirmed}</p>
        )}
        {crawler.borrowsRules && why.choice !== 'own' && (
          <p className={styles.caveat}>{crawlers.borrowsRules(crawler.token)}</p>
        )}
        {winner ? (
          <ul className={styles.rules}>
            <RuleLine
              file={file}
              rule={winner}
              outcome={
                losers[0]?.reason === 'shorter' ? m.winsLongest : losers.length > 0 ? m.wins : m.onlyMatch
              }
            />
            {losers.slice(0, MOST_LOSERS).map(({ rule, reason }, index) => (
              <RuleLine key={index} file={file} rule={rule} outcome={m.lost[reason]} />
            ))}
            {losers.length > MOST_LOSERS && (
              <li className="muted">{common.moreLines(losers.length - MOST_LOSERS)}</li>
            )}
          </ul>
        ) : (
          policy.groups.length > 0 && <p>{why.isExempt ? m.exempt : m.noMatch}</p>
        )}
        {why.lastLineRead !== null && <p className={styles.caveat}>{m.cutOff(why.lastLineRead)}</p>}
        {known && !known.evidence?.checked && <HowToLearnMore siteHasFacts={known.evidence !== null} />}
        <p className={styles.footnote}>
          {isFolder && m.folderItself} {!allowed && isSearchAgent(agent) && m.stillListed}{' '}
          {m.readAs(crawlers.reading[policy.reading])}{' '}
          <button type="button" onClick={() => openDialog(bench.app, { kind: 'crawler', agent })}>
            {m.about(crawler.token)}
          </button>
        </p>
      </div>
      <WhyActions path={path} allowed={allowed} />
    </>
  );
}
