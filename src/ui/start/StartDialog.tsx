import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { PLATFORMS } from '../../generate/start/platforms.ts';
import { commonMessages } from '../../i18n/common/index.ts';
import { liveMessages } from '../../i18n/live/index.ts';
import { startMessages } from '../../i18n/start/index.ts';
import type { RobotsResponse } from '../../live/robots.ts';
import type { SitemapProgress } from '../../live/sitemaps.ts';
import { siteUrl } from '../../robots/typed/address.ts';
import {
  type FoundSite,
  lookAtSite,
  openOwnFile,
  pastedSite,
  STANCES,
  type StartAnswers,
  withPages,
} from '../../store/opening/ownFile.ts';
import { closeDialog } from '../../store/page/view.ts';
import { awaitsFile } from '../../workspace/fromRobots.ts';
import { ownSite } from '../../workspace/ownSite.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { classes } from '../kit/classes.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { RadioGroup } from '../kit/RadioGroup.tsx';
import { useWorkbench } from '../kit/state.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { AddressField } from '../live/AddressField.tsx';
import { OtherWays } from '../live/OtherWays.tsx';
import { PlatformField, Progress } from './parts.tsx';
import styles from './Start.module.css';
import { useLatest } from './useLatest.ts';

type Step =
  | { readonly at: 'questions' | 'opening' }
  | { readonly at: 'looking'; readonly site: URL }
  | { readonly at: 'sitemaps'; readonly found: FoundSite; readonly progress: SitemapProgress }
  | { readonly at: 'paste'; readonly site: URL; readonly response: RobotsResponse };

export default function StartDialog(): ReactNode {
  const { app, workspace } = useWorkbench();
  const common = useMessages(commonMessages);
  const m = useMessages(startMessages);
  const live = useMessages(liveMessages);
  const requests = useLatest();
  const formId = useId();
  const [address, setAddress] = useState(
    () => (awaitsFile(workspace.getState()) && ownSite(workspace.getState())?.href) || '',
  );
  const [answers, setAnswers] = useState<StartAnswers>({ platform: '', training: 'later' });
  const [isRefused, setRefused] = useState(false);
  const [step, setStep] = useState<Step>({ at: 'questions' });

  function toQuestions(): void {
    requests.cancel();
    setStep({ at: 'questions' });
  }

  /** A fault that nothing expected must not leave the dialog waiting for ever. */
  function run(work: Promise<void>): void {
    void work.catch((error: unknown) => {
      toQuestions();
      throw error;
    });
  }

  function open(found: FoundSite | null): void {
    requests.cancel();
    setStep({ at: 'opening' });
    run(openOwnFile(app, answers, found));
  }

  async function look(site: URL): Promise<void> {
    const wanted = requests.next();
    setStep({ at: 'looking', site });
    const found = await lookAtSite(app, site, wanted);
    if ('outcome' in found) return setStep({ at: 'paste', site, response: found });
    open(
      await withPages(app, answers, found, wanted, (progress) =>
        setStep({ at: 'sitemaps', found, progress }),
      ),
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (step.at !== 'questions') return;
    const site = siteUrl(address);
    if (site) run(look(site));
    else if (address.trim() === '') open(null);
    else setRefused(true);
  }

  if (step.at === 'paste') {
    const { site, response } = step;
    return (
      <Dialog size="small" title={m.title} footer={<Button onClick={toQuestions}>{m.back}</Button>}>
        <OtherWays
          site={site}
          response={response}
          pasting={{ onPaste: (text) => open(pastedSite(site, text ?? '')) }}
        />
      </Dialog>
    );
  }

  const { platform, training } = answers;
  const isBusy = step.at !== 'questions';
  const footer = (
    <>
      <Button onClick={isBusy ? toQuestions : () => closeDialog(app)}>{common.cancel}</Button>
      <Button variant="primary" type="submit" form={formId} aria-disabled={isBusy}>
        {m.start}
      </Button>
    </>
  );
  return (
    <Dialog size="small" title={m.title} footer={footer}>
      {step.at === 'looking' && <Progress text={m.looking(step.site.host)} />}
      {step.at === 'sitemaps' && (
        <Progress text={live.progress(step.progress)}>
          <Button small onClick={() => open(step.found)}>
            {m.skipSitemaps}
          </Button>
        </Progress>
      )}
      <form
        id={formId}
        hidden={step.at === 'looking' || step.at === 'sitemaps'}
        className={classes('stack', styles.form)}
        onSubmit={submit}
      >
        <p className="muted">{m.intro}</p>
        <AddressField
          label={m.address}
          hint={m.addressHint}
          value={address}
          isRefused={isRefused}
          onChange={setAddress}
        />
        <PlatformField
          label={m.platform}
          value={platform}
          onChange={(chosen) => setAnswers({ training, platform: chosen })}
        />
        {platform && PLATFORMS[platform].takes === 'nothing' ? (
          <Callout>{m.lockedPlatform(m.platforms[platform])}</Callout>
        ) : (
          <RadioGroup
            legend={m.training}
            options={STANCES}
            describe={(stance) => m.stances[stance]}
            selected={training}
            onSelect={(chosen) => setAnswers({ platform, training: chosen })}
          />
        )}
      </form>
    </Dialog>
  );
}
