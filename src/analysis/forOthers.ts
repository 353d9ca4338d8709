import { isRule } from '../robots/line.ts';
import { requestPath } from '../robots/url.ts';
import { MASK, sharedUrl } from '../site/privacy.ts';
import type { Subject } from './subject.ts';

/** What the user wrote is theirs to show, even where a visitor requested the same. */
function ownWords({ file, baseline, checks }: Subject): Set<string> {
  const rules = [file, baseline].flatMap(({ lines }) => lines.filter(isRule).map(({ value }) => value));
  // `--expect` makes a check of every URL that it is given, and each of those has an origin.
  return new Set([
    '/',
    ...rules,
    ...checks.flatMap(({ origin, target }) => (origin === undefined ? target : [])),
  ]);
}

/**
 * An answer as it may be handed on. A URL that only people requested leaves the lists that name it, whose totals
 * stay, and is masked whole elsewhere. Other URLs lose their secrets, but `asEvidence` those that the site lists
 * stay whole.
 */
export function forOthers<Value>(subject: Subject, value: Value, asEvidence = false): Value {
  const { index } = subject;
  const own = ownWords(subject);
  function shown(text: string): string | null {
    if (!/^(?:\/|https?:\/\/)\S*$/.test(text) || own.has(text)) return text;
    return asEvidence && index.isListed(index.indexOf(requestPath(text))) ? text : sharedUrl(index, text);
  }
  function isUnnamed(item: unknown): boolean {
    const { path, url = path } = (item ?? {}) as Record<string, unknown>;
    return typeof url === 'string' && shown(url) === null;
  }
  function walk(data: unknown): unknown {
    if (typeof data === 'string') return shown(data) ?? `/${MASK}`;
    if (Array.isArray(data)) return data.filter((item) => !isUnnamed(item)).map(walk);
    if (data === null || typeof data !== 'object' || ArrayBuffer.isView(data)) return data;
    return Object.fromEntries(Object.entries(data).map(([key, inner]) => [key, walk(inner)]));
  }
  return walk(value) as Value;
}
