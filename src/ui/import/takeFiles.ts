import type { ChangeEvent } from 'react';

/** Empties the input, so that the same file can be picked again. */
export function takeFiles({ target }: ChangeEvent<HTMLInputElement>): File[] {
  const files = [...(target.files ?? [])];
  target.value = '';
  return files;
}
