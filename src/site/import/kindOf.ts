import { decode } from '../../robots/decode.ts';
import type { Kind } from './formats.ts';

const SNIFFED_BYTES = 65_536;

/** What a dropped or picked file is, from its first bytes. */
export async function kindOf(blob: Blob): Promise<Kind> {
  const [{ formatOf, headOfText }, { isPadded, packingOf }] = await Promise.all([
    import('./formats.ts'),
    import('./packing.ts'),
  ]);
  const bytes = new Uint8Array(await blob.slice(0, SNIFFED_BYTES).arrayBuffer());
  return packingOf(bytes) || isPadded(bytes) ? 'urls' : formatOf(headOfText(decode(bytes).text)).opensAs;
}

/** Whether a file is an operator's list of its crawlers' addresses. */
export async function holdsRanges(blob: Blob): Promise<boolean> {
  const { ADDRESS_RANGES } = await import('./formats.ts');
  return ADDRESS_RANGES.test(decode(new Uint8Array(await blob.slice(0, SNIFFED_BYTES).arrayBuffer())).text);
}
