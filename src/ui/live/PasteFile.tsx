import { type ReactNode, type SubmitEvent, useState } from 'react';
import { filesMessages } from '../../i18n/files/index.ts';
import { liveDialogMessages } from '../../i18n/liveDialog/index.ts';
import { robotsUrlOf } from '../../live/address.ts';
import { isRobotsText } from '../../live/robots.ts';
import { MAX_ROBOTS_BYTES } from '../../robots/open.ts';
import { Button } from '../kit/Button.tsx';
import { Callout } from '../kit/Callout.tsx';
import { Field } from '../kit/Field.tsx';
import { useMessages } from '../kit/useMessages.ts';
import { Steps, takeFocus } from '../start/parts.tsx';

export interface Pasting {
  /** What the button says, if not to use the file. */
  readonly action?: string;
  /** Null when the user saw no file there. */
  readonly onPaste: (text: string | null) => void;
}

/** The way to a site's file that always works: open it in a tab, and paste it. */
export function PasteFile({ site, action, onPaste }: Pasting & { readonly site: URL }): ReactNode {
  const m = useMessages(liveDialogMessages);
  const files = useMessages(filesMessages);
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') setFault(m.paste.empty);
    else if (text.length > MAX_ROBOTS_BYTES) setFault(files.badRobots['too-large'](files.pasted));
    else if (isRobotsText(text)) onPaste(text);
    else setFault(m.paste.refused);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <Steps>
        <p>
          <a ref={takeFocus} href={robotsUrlOf(site)} target="_blank" rel="noreferrer">
            {m.paste.open(site.host)}
          </a>{' '}
          {m.paste.inNewTab}
        </p>
        <Field label={m.paste.label}>
          <textarea
            className="mono"
            rows={5}
            spellCheck={false}
            autoCapitalize="none"
            value={text}
            onChange={(event) => {
              setText(event.target.value);
              setFault('');
            }}
          />
        </Field>
      </Steps>
      {fault && <Callout tone="error">{fault}</Callout>}
      <p className="cluster">
        <Button variant="primary" type="submit">
          {action ?? m.paste.use}
        </Button>
      </p>
      <p className="cluster">
        <span className="muted">{m.paste.noFileHint}</span>
        <Button small onClick={() => onPaste(null)}>
          {m.paste.noFile}
        </Button>
      </p>
    </form>
  );
}
