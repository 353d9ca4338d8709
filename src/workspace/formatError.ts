export type FormatFault = 'cut-off' | 'corrupt' | 'newer-version' | 'too-large' | 'not-a-project';

/** Why a link, a project file or a stored workspace cannot be opened. */
export class FormatError extends Error {
  readonly reason: FormatFault;

  constructor(reason: FormatFault) {
    super(reason);
    this.reason = reason;
  }
}
