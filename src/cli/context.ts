import type { Readable } from 'node:stream';
import type { Catalogue, Language } from '../i18n/catalogue.ts';
import type { CommandMessages } from '../i18n/command/index.ts';
import type { Network } from '../live/network.ts';
import type { NextSettings } from '../robots/nextSource.ts';
import type { Terminal } from './terminal.ts';

/** Scripts rely on these. */
export const EXIT = { ok: 0, failed: 1, badInput: 2, undecided: 3 } as const;

/** A fault in what the user asked for. Its message is the one line that is printed. */
export class InputError extends Error {}

/** What every command works with. */
export interface Context {
  readonly stdin: Readable;
  readonly terminal: Terminal;
  readonly network: Network;
  /** How long to wait for each answer, in milliseconds. */
  readonly timeout: number | undefined;
  /** How to read a Next.js `robots.ts`. */
  readonly next: NextSettings;
  /** The built page. */
  readonly appFolder: string;
  readonly language: Language;
  readonly messages: CommandMessages;
  readonly messagesOf: <Messages>(catalogue: Catalogue<Messages>) => Messages;
}
