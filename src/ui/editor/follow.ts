import type { EditorView } from '@codemirror/view';
import type { StoreApi } from 'zustand';

/** Runs `react` when part of a store changes, once the view is free to take a transaction. Returns the way to stop. */
export function follow<State>(
  store: StoreApi<State>,
  part: (state: State) => unknown,
  view: EditorView,
  react: () => void,
): () => void {
  return store.subscribe((state, previous) => {
    if (part(state) !== part(previous)) queueMicrotask(() => view.dom.isConnected && react());
  });
}
