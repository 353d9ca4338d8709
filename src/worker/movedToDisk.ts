import type { PackedSource } from '../site/sources/source.ts';

const LARGE_BYTES = 5_000_000;

/** Browsers keep a blob made of parts in memory, but put a large one that arrives as a stream on disk. */
export async function movedToDisk(source: PackedSource): Promise<PackedSource> {
  const { summary, data } = source;
  if (data.size < LARGE_BYTES) return source;
  // The disk may be full.
  const streamed = await new Response(data.stream()).blob().catch(() => null);
  return streamed?.size === data.size ? { summary, data: streamed } : source;
}
