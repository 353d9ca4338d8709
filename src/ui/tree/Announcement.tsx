import { type ReactNode, useEffect, useState } from 'react';

const PAUSE_MS = 1200;

interface AnnouncementProps {
  readonly text: string;
  /** By default the first text goes unsaid. */
  readonly fromFirst?: boolean;
}

/** Tells screen readers of a change in a text, once it has held still. */
export function Announcement({ text, fromFirst }: AnnouncementProps): ReactNode {
  const [said, setSaid] = useState({ text: fromFirst ? '' : text, isNews: false });
  useEffect(() => {
    if (text === said.text) return undefined;
    const timer = setTimeout(() => setSaid({ text, isNews: true }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, said.text]);
  return (
    <p aria-live="polite" className="visually-hidden">
      {said.isNews && said.text}
    </p>
  );
}
