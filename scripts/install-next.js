// Fetches the two files of Next.js that print a robots.txt, for the tests. The whole package is too heavy to install.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const VERSION = '16.5.3';
const SHA512 = 'B70cRnJcU6bYtTNOp3dA2kQypTQ1hLvqUvKqK/nsuRDXOj6dMpsC3KLk2AFCE3ZAM22/9ZRRbnOkuonQN4k1tA==';
const PRINTER = 'dist/build/webpack/loaders/metadata/resolve-route-data.js';
const FILES = ['package.json', PRINTER, 'dist/lib/metadata/generate/utils.js'];

/** The path of the module that exports `resolveRobots`. */
export function installNext() {
  const cache = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
  const folder = join(cache, `next-${VERSION}`);
  if (existsSync(folder)) return join(folder, PRINTER);
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    execSync(`npm pack next@${VERSION} --loglevel error`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    const archive = `next-${VERSION}.tgz`;
    const hash = createHash('sha512').update(readFileSync(join(cwd, archive)));
    if (hash.digest('base64') !== SHA512) throw new Error(`${archive} is not the one that was pinned.`);
    execFileSync('tar', ['xzf', archive, ...FILES.map((file) => `package/${file}`)], { cwd });
    renameSync(join(cwd, 'package'), folder);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return join(folder, PRINTER);
}
