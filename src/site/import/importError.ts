import type { UNPACKERS } from './packing.ts';

/** The most bytes that one import may read, once unpacked. */
export const MAX_UNPACKED_BYTES = 500_000_000;

export type PlainFailure =
  | 'cancelled'
  | 'crashed'
  | 'too-many-urls'
  | 'too-large'
  | 'too-nested'
  | 'empty'
  | 'no-urls'
  | 'no-url-column'
  | 'binary'
  | 'html'
  | 'json'
  | 'project'
  | 'link'
  | 'other-xml'
  | 'other-spreadsheet'
  | 'robots'
  | 'error-log'
  | 'ranges'
  | 'too-many-requests'
  | 'damaged'
  | 'encrypted'
  | 'zip-method'
  | 'unreadable';

/** Why an import stopped. */
export type ImportFailure =
  | { readonly id: PlainFailure }
  | { readonly id: 'packed'; readonly packing: keyof typeof UNPACKERS }
  | { readonly id: 'long-line' | 'open-quote' | 'deep-xml'; readonly line: number };

export class ImportError extends Error {
  readonly failure: ImportFailure;

  constructor(failure: ImportFailure) {
    super(failure.id);
    this.failure = failure;
  }
}
