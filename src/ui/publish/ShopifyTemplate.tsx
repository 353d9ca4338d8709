import { type ReactNode, useMemo } from 'react';
import { asPlainText, shopifyTemplate } from '../../generate/shopify.ts';
import { guessPlatform } from '../../generate/start/platforms.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { publishMessages } from '../../i18n/publish/index.ts';
import { openDialog } from '../../store/page/view.ts';
import { ownPartOf } from '../../workspace/cloudflare.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { CodeBlock } from '../kit/CodeBlock.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { CopyButton } from './CopyButton.tsx';

/** The first step for Shopify: a template of the draft's changes to the shop's live file. */
export function ShopifyTemplate(): ReactNode {
  const bench = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(publishMessages).shopify;
  const text = useWorkspace((workspace) => workspace.text);
  const baseline = useWorkspace((workspace) => workspace.baseline);
  const versions = useWorkspace((workspace) => workspace.versions);
  const [seen] = versions.filter(({ dates }) => dates.live).sort((a, b) => b.dates.live! - a.dates.live!);
  const live = seen?.text || (guessPlatform(baseline.text, '') === 'shopify' ? baseline.text : '');
  const template = useMemo(() => live && shopifyTemplate(ownPartOf(live), text), [live, text]);

  if (!template) {
    return (
      <p className="cluster">
        {m.needsLive}
        <Button small onClick={() => openDialog(bench.app, { kind: 'compareLive' })}>
          {common.compareLive}
        </Button>
      </p>
    );
  }
  if (!template.isProved) {
    return (
      <Callout tone="warning">
        {m.notProved} <CopyButton text={asPlainText(text)} />
      </Callout>
    );
  }
  return (
    <div className="stack">
      <p>{m.holds(template.added, template.removed, seen ? 'live' : 'opened')}</p>
      <p>
        <CopyButton text={template.liquid} label={m.copy} />
      </p>
      <details>
        <summary>{m.show}</summary>
        <CodeBlock code={template.liquid} label="robots.txt.liquid" />
      </details>
    </div>
  );
}
