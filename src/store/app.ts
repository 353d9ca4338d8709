import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';
import { oncePer } from '../robots/cached.ts';
import type { Env } from './env.ts';
import { Lifetime } from './lifetime.ts';
import type { Workbench } from './workbench.ts';

/** One open page. It owns what outlasts a change of workspace, such as the layout and the open dialog. */
export interface App {
  readonly env: Env;
  readonly life: Lifetime;
  /** The workbench on screen; null until the first has opened. */
  readonly onScreen: StoreApi<Workbench | null>;
}

export function createApp(env: Env): App {
  return { env, life: new Lifetime(env.clock), onScreen: createStore<Workbench | null>(() => null) };
}

export function currentBench(app: App): Workbench {
  const bench = app.onScreen.getState();
  if (!bench) throw new Error('No workspace is open yet');
  return bench;
}

/**
 * Declares some state that each workbench, or each app, has one of. It is made on first use and goes with its owner,
 * so it needs no wiring and no reset: `const notesOf = slice((bench: Workbench) => createStore(() => ({ … })))`.
 */
export function slice<Owner extends App | Workbench, Value>(
  create: (owner: Owner) => Value,
): (owner: Owner) => Value {
  return oncePer(create);
}
