import { insertAfter, removeRecord, replaceRecord, type TextEdit } from '../robots/edits/textEdit.ts';
import type { Line } from '../robots/line.ts';
import type { RobotsFile } from '../robots/parse.ts';
import { compilePattern } from '../robots/pattern.ts';
import { READINGS } from '../robots/readings.ts';
import { emptyRuleWithout, groupAt } from './readers.ts';

/** Past this, the owner should rethink the rule, not pile exceptions on it. */
const MOST_EXCEPTIONS = 50;

/** The pattern for one request path and no other. */
function exactPattern(path: string): string {
  return `${path}$`;
}

/** The files of a type in a folder, with a query and without. `*.js` alone would take `.json` too. */
export function fileTypePatterns(folder: string, extension: string): string[] {
  return [`${folder}*.${extension}$`, `${folder}*.${extension}?`];
}

const lengthOf = (value: string): number => compilePattern(value, READINGS.google).length;

/** Adds `Allow` lines under a `Disallow`; null when they are too many, or one would not outrank it. */
export function allowing(file: RobotsFile, line: Line, patterns: readonly string[]): TextEdit[] | null {
  const distinct = [...new Set(patterns)];
  const wins = (pattern: string): boolean =>
    pattern !== line.value && lengthOf(pattern) >= lengthOf(line.value);
  if (distinct.length === 0 || distinct.length > MOST_EXCEPTIONS || !distinct.every(wins)) return null;
  const indent = line.text.slice(0, line.nameAt);
  const records = distinct.map((pattern) => `${indent}Allow: ${pattern}`);
  return [insertAfter(file, line, records)];
}

/**
 * Removes a rule. `mayGo` tells the rules that fixes of the same kind may remove with it: were a group to lose them
 * all it would merge with the next, so its first gives way to an empty one.
 */
export function removing(file: RobotsFile, line: Line, mayGo: (rule: Line) => boolean): TextEdit[] {
  const group = groupAt(file, line);
  return group?.rules[0] === line && group.rules.every(mayGo)
    ? [replaceRecord(file, line, emptyRuleWithout(file, group, group.agents))]
    : [removeRecord(file, line)];
}

/** Opens some URLs that a line blocks, and no others. A line that is for one of them alone goes. */
export function openingPaths(file: RobotsFile, line: Line, paths: readonly string[]): TextEdit[] | null {
  const patterns = paths.map(exactPattern);
  return patterns[0] === line.value
    ? removing(file, line, ({ value }) => value.endsWith('$'))
    : allowing(file, line, patterns);
}

/** The extension of a style sheet or a script; null for any other path. */
export function styleOrScriptOf(path: string): string | null {
  return /^[^?]*\.(css|m?js)(?:\?|$)/.exec(path)?.[1] ?? null;
}

/** The deepest folder that holds all of some paths. */
function commonFolder(paths: readonly string[]): string {
  let folder = paths[0]?.split(/[?*]/, 1)[0]?.replace(/(?<=\/)[^/]*$/, '') ?? '/';
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1);
  }
  return folder;
}

/**
 * Opens files that pages need. The names of styles and scripts change with each build, so those are opened by
 * type, and any other file by its name with whatever query: `/api/og?title=a` gives `/api/og?`.
 */
export function allowingFiles(file: RobotsFile, line: Line, paths: readonly string[]): TextEdit[] | null {
  const isFolderRule = /^\/[^*?$]+\/$/.test(line.value);
  const folder = isFolderRule ? line.value : commonFolder(paths.filter(styleOrScriptOf));
  const patternOf = (path: string): string => {
    const extension = styleOrScriptOf(path);
    const query = path.indexOf('?');
    if (extension !== null) return fileTypePatterns(folder, extension)[Number(query >= 0)] as string;
    return query < 0 ? exactPattern(path) : path.slice(0, query + 1);
  };
  return allowing(file, line, paths.map(patternOf));
}
