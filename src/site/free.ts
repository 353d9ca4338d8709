/** Gives a buffer back at once, without waiting for the collector, where the engine can: Node 20 cannot. */
export function free({ buffer }: ArrayBufferView): void {
  (buffer as { transfer?: (length: number) => unknown }).transfer?.(0);
}
