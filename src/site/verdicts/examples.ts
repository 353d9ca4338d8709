import { type Group, groupsOf } from '../../robots/groups.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { compilePattern, matches, type Pattern } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { requestPath } from '../../robots/url.ts';

/** The words that example paths are made with, in the user's language. */
export interface ExampleWords {
  readonly page: string;
  readonly other: string;
}

/** What a `*` might stand for between two pieces. */
function gapBetween(before: string, after: string, { page }: ExampleWords): string {
  if (before.includes('?')) return before.endsWith('?') && after.startsWith('&') ? 'a=1' : '';
  if (after.startsWith('&')) return `${page}?a=1`;
  if (!after.includes('?') && /^[^/.]+=/.test(after)) return `${page}?`;
  if (!before.endsWith('/')) return '';
  return /^\w/.test(after) ? `${page}-` : page;
}

function spellOut({ pieces }: Pattern, words: ExampleWords): string {
  return pieces.reduce((path, piece) => {
    if (path === '') return piece.startsWith('/') ? piece : `/${gapBetween('/', piece, words)}${piece}`;
    return piece === '' ? path : path + gapBetween(path, piece, words) + piece;
  });
}

/** Paths on both sides of the rule's edge, where people misjudge what it covers. */
function pathsAround(pattern: Pattern, words: ExampleWords): string[] {
  const { page, other } = words;
  const path = spellOut(pattern, words) || '/';
  if (path.includes('?')) {
    const whole = pattern.anchored ? path : path.replace(/=$/, '=1').replace(/[?&]$/, '$&a=1');
    if (pattern.anchored) return [whole, `${whole}${whole.endsWith('?') ? '' : '&'}b=2`];
    const moved = whole.includes('?a=1&') ? whole.replace('?a=1&', '?') : whole.replace('?', '?b=2&');
    return [whole, matches(pattern, moved) ? path.slice(0, path.indexOf('?')) : moved];
  }
  if (pattern.anchored) return [path, path.endsWith('/') ? path + page : `${path}?a=1`];
  if (path.endsWith('/')) return [path + page, path.slice(0, -1)];
  if (/\.\w+$/.test(path)) return [path, path.replace(/\.\w+$/, '')];
  // A bare prefix catches its namesakes too, and misses only by case.
  const nameFrom = path.lastIndexOf('/') + 1;
  const swapCase = (letter: string): string => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  const otherCase = path.slice(0, nameFrom) + path.slice(nameFrom).replace(/[a-z]/i, swapCase);
  return pattern.pieces.length > 1 ? [path, otherCase] : [path, `${path}-${other}`, otherCase];
}

/** More examples than this explain nothing, and every edit makes them again. */
const MOST_RULES = 500;

const groupsRead = (file: RobotsFile): Group[] => [
  ...groupsOf(file, 'google'),
  ...groupsOf(file, 'standard'),
];

const valuesOf = perFile(
  (file) => new Set(groupsRead(file).flatMap(({ rules }) => rules.map(({ value }) => value))),
);

/** The rules that get examples: those being written, which the baseline lacks, and then the first of the file. */
function chosenValues(file: RobotsFile, baseline: RobotsFile): Set<string> {
  const old = valuesOf(baseline);
  const chosen = new Set<string>();
  for (const takesOld of [false, true]) {
    for (const { rules } of groupsRead(file)) {
      for (let at = 0; at < rules.length && chosen.size < MOST_RULES; at++)
        if (takesOld || !old.has(rules[at]!.value)) chosen.add(rules[at]!.value);
    }
  }
  return chosen;
}

/** A stand-in site for a file: for each rule that is read, a path that it matches and one that it just misses. */
export function examplePaths(file: RobotsFile, words: ExampleWords, baseline = file): string[] {
  const values = chosenValues(file, baseline);
  const paths = new Set(['/']);
  for (const value of values) {
    if (value === '') continue;
    // A pattern that starts otherwise matches nothing. Its example shows the path that was meant.
    const meant = /^[/*]/.test(value) ? value : requestPath(value);
    for (const path of pathsAround(compilePattern(meant, READINGS.google), words))
      paths.add(requestPath(path));
  }
  return [...paths];
}
