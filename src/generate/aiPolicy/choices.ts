import { AI_PURPOSES, type AiPurpose, tokensOf } from '../../crawlers/aiPurposes.ts';
import type { AiPolicyChanges } from './aiPolicyEdit.ts';
import { areSameFolders, type Folders, isWholeSite, isWithin, outermost, WHOLE_SITE } from './folders.ts';
import type { AiPolicy } from './readAiPolicy.ts';
import { signalsOf } from './subjects.ts';

// What the dialog's controls show and do. They hold only what the user touched, beside what the file says.

export interface Choices {
  readonly stated: AiPolicy;
  /** By crawler token or signal id: whether the user switched it to refused. */
  readonly touched: Readonly<Record<string, boolean>>;
  /** Where the user chose that a purpose's blocks apply. */
  readonly folders: Readonly<Partial<Record<AiPurpose, Folders>>>;
  /** The user's separate choice to lose their own rules against what they switched to allowed. */
  readonly removesOwn: boolean;
  /** The crawlers that the user lists by name; null until they touch that list. */
  readonly named: readonly string[] | null;
}

export const untouched = (stated: AiPolicy): Choices => ({
  stated,
  touched: {},
  folders: {},
  removesOwn: false,
  named: null,
});

const subjectsOf = (purpose: AiPurpose): string[] => [...tokensOf(purpose), ...signalsOf(purpose)];

const PURPOSE_OF = new Map(
  AI_PURPOSES.flatMap((purpose) => subjectsOf(purpose).map((id) => [id, purpose] as const)),
);

/** The crawlers that the policy blocks and no purpose has. */
export const addedNames = (stated: AiPolicy): string[] =>
  Object.keys(stated).filter((subject) => !PURPOSE_OF.has(subject));

const statedByPolicy = ({ stated }: Choices, subject: string): Folders => stated[subject]?.byPolicy ?? [];

/** Where a purpose's blocks apply: as the user chose, or else as most of those that the policy wrote do. */
export function foldersOf(choices: Choices, purpose: AiPurpose): Folders {
  const counts = new Map<string, number>();
  for (const key of subjectsOf(purpose).map((subject) => statedByPolicy(choices, subject).join('\n')))
    if (key !== '') counts.set(key, (counts.get(key) ?? 0) + 1);
  return (
    choices.folders[purpose] ?? [...counts].sort((a, b) => b[1] - a[1])[0]?.[0].split('\n') ?? WHOLE_SITE
  );
}

/** Where the policy is to refuse a subject; undefined when that stays as it is. */
function wantedFor(choices: Choices, subject: string): Folders | undefined {
  const purpose = PURPOSE_OF.get(subject) as AiPurpose;
  const isMoved = choices.folders[purpose] !== undefined && statedByPolicy(choices, subject).length > 0;
  const isRefused = choices.touched[subject] ?? (isMoved || choices.named?.includes(subject) || undefined);
  return isRefused === undefined ? undefined : isRefused ? foldersOf(choices, purpose) : [];
}

/** Whether the policy will refuse a subject anywhere. */
export function isRefusedByPolicy(choices: Choices, subject: string): boolean {
  return (wantedFor(choices, subject) ?? statedByPolicy(choices, subject)).length > 0;
}

/** The subjects that the user switched to allowed, and that their own lines still refuse. */
export function stillRefusedByUser({ stated, touched }: Choices): string[] {
  return Object.keys(touched).filter((subject) => !touched[subject] && stated[subject]?.byUser.length);
}

export function changesOf(choices: Choices): AiPolicyChanges {
  const blocks = [...PURPOSE_OF.keys()].flatMap((subject) => {
    const folders = wantedFor(choices, subject);
    return folders ? [[subject, folders] as const] : [];
  });
  const { named, stated } = choices;
  const before = addedNames(stated);
  const added = (named ?? []).filter((name) => !PURPOSE_OF.has(name) && !before.includes(name));
  const removed = before.filter((name) => named?.includes(name) === false);
  return {
    blocks: Object.fromEntries([
      ...blocks,
      ...added.map((name) => [name, WHOLE_SITE]),
      ...removed.map((name) => [name, []]),
    ]),
    removeOwn: choices.removesOwn ? stillRefusedByUser(choices) : [],
  };
}

/** Where a subject will be refused, by whoever wrote it. */
export function refusedIn(choices: Choices, subject: string): Folders {
  const { byPolicy = [], byUser = [], isShutOut = false } = choices.stated[subject] ?? {};
  const losesOwn = choices.removesOwn && choices.touched[subject] === false;
  return isShutOut
    ? WHOLE_SITE
    : outermost([...(wantedFor(choices, subject) ?? byPolicy), ...(losesOwn ? [] : byUser)]);
}

/** How a subject's switch stands: as the user left it, or else as the file has it where the purpose's blocks apply. */
export function isSwitchedOff(choices: Choices, subject: string): boolean {
  const refused = refusedIn(choices, subject);
  const folders = foldersOf(choices, PURPOSE_OF.get(subject) as AiPurpose);
  return (
    choices.touched[subject] ??
    (isRefusedByPolicy(choices, subject) || folders.every((folder) => isWithin(folder, refused)))
  );
}

/** Whether an `Allow` will go on reopening part of what a crawler is refused. A new block overrules the owner's. */
export function keepsExceptions(choices: Choices, token: string): boolean {
  const isNewBlock = statedByPolicy(choices, token).length === 0 && isRefusedByPolicy(choices, token);
  return (
    !isNewBlock && refusedIn(choices, token).length > 0 && (choices.stated[token]?.hasExceptions ?? false)
  );
}

/** What will be true of a purpose's crawlers. */
export type PurposeState =
  | { readonly kind: 'allowed' }
  /** All of them, in the same folders. */
  | { readonly kind: 'blocked'; readonly folders: Folders; readonly hasExceptions: boolean }
  /** `blocked` counts those blocked from the whole site, and `partly` those from some folders. */
  | { readonly kind: 'mixed'; readonly blocked: number; readonly partly: number; readonly all: number };

export function stateOf(choices: Choices, purpose: AiPurpose): PurposeState {
  const each = tokensOf(purpose).map((token) => refusedIn(choices, token));
  const [folders = []] = each;
  const hasExceptions = tokensOf(purpose).some((token) => keepsExceptions(choices, token));
  if (each.every((other) => areSameFolders(other, folders)))
    return folders.length === 0 ? { kind: 'allowed' } : { kind: 'blocked', folders, hasExceptions };
  const blocked = each.filter(isWholeSite).length;
  return {
    kind: 'mixed',
    blocked,
    partly: each.filter(({ length }) => length > 0).length - blocked,
    all: each.length,
  };
}

export function withSwitched(choices: Choices, subjects: readonly string[], isRefused: boolean): Choices {
  const touched = { ...choices.touched, ...Object.fromEntries(subjects.map((id) => [id, isRefused])) };
  // Agreeing to lose some rules is no agreement to lose others.
  const next = { ...choices, touched };
  const agreed = stillRefusedByUser(choices);
  return {
    ...next,
    removesOwn: choices.removesOwn && stillRefusedByUser(next).every((id) => agreed.includes(id)),
  };
}

const ALL_SIGNALS = AI_PURPOSES.flatMap(signalsOf);

/** Whether the policy's refusals are stated as signals too. */
export const statesSignals = (choices: Choices): boolean =>
  ALL_SIGNALS.some((id) => isRefusedByPolicy(choices, id));

/** The signals that go with the purposes that are switched off. */
export function signalsToState(choices: Choices): string[] {
  const isOff = (purpose: AiPurpose): boolean =>
    tokensOf(purpose).some((token) => isRefusedByPolicy(choices, token)) ||
    tokensOf(purpose).every((token) => isSwitchedOff(choices, token));
  return AI_PURPOSES.filter(isOff).flatMap(signalsOf);
}

export function withSignals(choices: Choices, areStated: boolean): Choices {
  const signals = areStated
    ? signalsToState(choices)
    : ALL_SIGNALS.filter((id) => isRefusedByPolicy(choices, id));
  return withSwitched(choices, signals, areStated);
}

/** Switches a purpose's crawlers and, where the policy states signals, its signals with them. */
export function withPurpose(choices: Choices, purpose: AiPurpose, isRefused: boolean): Choices {
  const withItsSignals = !isRefused || statesSignals(choices);
  return withSwitched(choices, withItsSignals ? subjectsOf(purpose) : tokensOf(purpose), isRefused);
}

export function withFolders(choices: Choices, purpose: AiPurpose, folders: Folders): Choices {
  return { ...choices, folders: { ...choices.folders, [purpose]: folders } };
}
