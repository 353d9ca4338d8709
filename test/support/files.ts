import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const casePath = (name) => join(import.meta.dirname, '../cases', name);

export function corpusPath(name) {
  if (!process.env.CORPUS) throw new Error('Set CORPUS to the folder that holds the public test data.');
  return resolve(process.env.CORPUS, name);
}

export const corpusRobots = (...folders) =>
  (folders.length > 0 ? folders : ['typical', 'unusual']).flatMap((folder) =>
    readdirSync(corpusPath(`robots/${folder}`)).map((name) => `robots/${folder}/${name}`),
  );

export const readJsonLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
