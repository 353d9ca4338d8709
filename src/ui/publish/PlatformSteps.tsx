import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PlatformId } from '../../generate/start/platformIds.ts';
import { type GeneratorId, PLATFORMS } from '../../generate/start/platforms.ts';
import { publishMessages } from '../../i18n/publish/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import { requestDownload, robotsText } from '../../store/file/transfer.ts';
import { openDialog } from '../../store/page/view.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Prose } from '../kit/Prose.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkbench, useWorkspace } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Steps } from '../start/parts.tsx';
import { CopyButton, isDownloaded } from './CopyButton.tsx';
import { ShopifyTemplate } from './ShopifyTemplate.tsx';

interface InstructionsProps {
  readonly first?: ReactNode;
  readonly steps: readonly string[];
  readonly notes?: readonly (string | false | undefined)[];
}

function Instructions({ first, steps, notes = [] }: InstructionsProps): ReactNode {
  return (
    <>
      <Steps>
        {first}
        {steps.map((step) => (
          <Prose key={step} text={step} />
        ))}
      </Steps>
      {notes.map(
        (text) =>
          text && (
            <p key={text} className="muted">
              <Prose text={text} />
            </p>
          ),
      )}
    </>
  );
}

/** For a workspace that came from a Next.js source, which goes back where it came from. */
export function SourceSteps({ name }: { readonly name: string }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(publishMessages);
  const first = (
    <Button small icon={Download} onClick={() => requestDownload(bench)}>
      {m.getSource(name)}
    </Button>
  );
  return <Instructions first={first} steps={[...m.ownSource(name).steps, m.check]} />;
}

/** For a platform where nothing generates the file. */
function PlainSteps({ platform }: { readonly platform: PlatformId }): ReactNode {
  const bench = useWorkbench();
  const m = useMessages(publishMessages);
  const name = useMessages(startMessages).platforms[platform];
  const workspace = useWorkspace((state) => state);
  const { takes } = PLATFORMS[platform];
  const site = ownSite(workspace);
  const subfolder = site && site.pathname !== '/' ? m.inSubfolder(site.host, site.pathname) : null;
  const own = m.instructions[platform];
  const { steps, note } = subfolder && takes === 'upload' ? subfolder : own;
  const isFile = takes === 'file' || takes === 'upload';

  let first: ReactNode = null;
  if (platform === 'shopify') first = <ShopifyTemplate />;
  else if (takes === 'text') {
    first = (
      <p className="cluster">
        {m.takesText(name)} <CopyButton text={robotsText(bench)} />
      </p>
    );
  } else if (isFile && !isDownloaded(workspace)) {
    first = (
      <Button small icon={Download} onClick={() => requestDownload(bench)}>
        {m.download}
      </Button>
    );
  }
  return (
    <>
      {takes === 'nothing' && <Callout tone="warning">{m.takesNothing(name)}</Callout>}
      <Instructions
        first={first}
        steps={takes === 'nothing' ? steps : [...steps, m.check]}
        notes={[isFile && m.keepName, note, takes === 'file' && subfolder?.note]}
      />
      {platform === 'nextjs' && (
        <p>
          <Button small onClick={() => openDialog(bench.app, { kind: 'nextSource' })}>
            {m.asSource}
          </Button>
        </p>
      )}
    </>
  );
}

/** Where something may generate the file, there are no steps until the user has said whether it does. */
export function PlatformSteps({ platform }: { readonly platform: PlatformId }): ReactNode {
  const m = useMessages(publishMessages);
  const { generators } = PLATFORMS[platform];
  const [answer, setAnswer] = useState<GeneratorId | 'none'>();
  if (!generators) return <PlainSteps platform={platform} />;
  const generator = answer && answer !== 'none' && m.generators[answer];
  return (
    <>
      <RadioGroup
        legend={m.isGenerated}
        options={[...generators, 'none' as const]}
        describe={(id) =>
          id === 'none'
            ? { label: m.notGenerated }
            : { label: m.generators[id].label, hint: <Prose text={m.generators[id].hint} /> }
        }
        selected={answer}
        onSelect={setAnswer}
      />
      {answer === 'none' && <PlainSteps platform={platform} />}
      {generator && <Instructions steps={[...generator.steps, m.check]} notes={[generator.note]} />}
    </>
  );
}
