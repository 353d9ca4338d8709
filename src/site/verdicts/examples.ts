import { type Group, groupsOf } from '../../robots/groups.ts';
import { perFile, type RobotsFile } from '../../robots/parse.ts';
import { compilePattern, type Pattern } from '../../robots/pattern.ts';
import { READINGS } from '../../robots/readings.ts';
import { requestPath } from '../../robots/url.ts';

/** What a `*` might stand for between two pieces. */
function gapBetween(before: string, after: string, word: string): string {
  if (before.includes('?')) return before.endsWith('?') && after.startsWith('&') ? 'a=1' : '';
  if (after.startsWith('&')) return `${word}?a=1`;
  if (!after.includes('?') && /^[^/.]+=/.test(after)) return `${word}?`;
  if (!before.endsWith('/')) return /\w$/.test(before) && /^\w/.test(after) ? `-${word}-` : '';
  return /^\w/.test(after) ? `${word}-` : word;
}

function spellOut({ pieces }: Pattern, word: string): string {
  return pieces.reduce((path, piece) => {
    if (path === '') return piece.startsWith('/') ? piece : `/${gapBetween('/', piece, word)}${piece}`;
    return piece === '' ? path : path + gapBetween(path, piece, word) + piece;
  });
}

function pathFor(pattern: Pattern, word: string): string {
  const path = spellOut(pattern, word) || '/';
  if (pattern.anchored || path === '/') return path;
  if (path.includes('?')) return path.replace(/=$/, '=1').replace(/[?&]$/, '$&a=1');
  return path.endsWith('/') ? path + word : path;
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

/** A stand-in site for a file: for each rule that is read, a path that it matches. `word` fills the gaps. */
export function examplePaths(file: RobotsFile, word: string, baseline = file): string[] {
  const values = chosenValues(file, baseline);
  const paths = new Set(['/']);
  for (const value of values) {
    if (value === '') continue;
    // A pattern that starts otherwise matches nothing. Its example shows the path that was meant.
    const meant = /^[/*]/.test(value) ? value : requestPath(value);
    paths.add(requestPath(pathFor(compilePattern(meant, READINGS.google), word)));
  }
  return [...paths];
}
