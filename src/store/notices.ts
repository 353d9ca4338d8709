import { create } from 'zustand';
import { commonMessages } from '../i18n/common/index.ts';
import { messagesOf } from './preferences.ts';

export interface Notice {
  readonly text: string;
  /** An error stays until it is dismissed. */
  readonly tone?: 'info' | 'error';
  readonly stays?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MOST_SHOWN = 3;

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN),
  }));
}

export function dismissNotice(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** For a fault that no code expected. */
export function notifyFault(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  notify({ text: messagesOf(commonMessages).unexpected(cause), tone: 'error' });
}
