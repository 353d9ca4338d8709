// Packs the last build, installs it into an empty folder, and tries what a user would.
// With --from-git it installs the last commit by its git URL instead, which builds it again.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { commandsUnder, GOOD_FILE, repositoryWith, STAGING_FILE } from '../test/support/recipes.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'portero-package-'));

const SHIPPED =
  /^(LICENSE|README\.md|package\.json|(dist|lib)\/licenses\.md|lib\/.+\.(js|d\.ts)|dist\/.+\.(html|js|css|svg|png|woff2|webmanifest))$/;

const LIBRARY_USER = `
import { compare, decode, lint, matcherFor, parse } from 'portero';
const file = parse(decode(new TextEncoder().encode('User-agent: *\\nDisallow: /a\\nDisalow: /b\\n')).text);
const { allowed, line } = matcherFor(file, 'Googlebot')('/a');
const misspelt = lint(file).some((problem) => problem.id === 'misspelt-field');
console.log(allowed, line, misspelt, compare(file, parse(''), 'Googlebot').result);
// @ts-expect-error Were the types lost, this would be no error.
export const mistyped = () => matcherFor(file, 'Googlebot')('/a').allowd;
`;

const run = (command, cwd) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function checkContents(folder) {
  const packages = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(packages, ['portero'], 'The package must pull in nothing else.');
  const installed = join(folder, 'node_modules/portero');
  const files = readdirSync(installed, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.\w+$|^LICENSE$/.test(path));
  assert.deepEqual(
    files.filter((path) => !SHIPPED.test(path)),
    [],
    'The package must hold only what runs.',
  );
  assert.match(readFileSync(join(installed, 'dist/licenses.md'), 'utf8'), /## react-dom/);
  assert.match(readFileSync(join(installed, 'lib/licenses.md'), 'utf8'), /## htmlparser2/);
}

function checkCommand(folder) {
  const portero = (args) => run(`npx --no -- portero ${args}`, folder);
  assert.equal(portero('--version').trim(), readJson(join(root, 'package.json')).version);
  writeFileSync(join(folder, 'robots.txt'), 'User-agent: *\nDisallow: /contenido/\n');
  // The importers load on demand, so each bundled one is tried.
  for (const list of ['sitemap.xml', 'crawl-export.csv', 'search-console.zip', 'urls.txt.gz']) {
    const { results } = JSON.parse(
      portero(`check robots.txt --json --urls "${join(root, 'test/cases/lists', list)}"`),
    );
    assert.deepEqual([results.length, results.filter(({ allowed }) => !allowed).length], [5, 2], list);
  }
}

function checkRecipe(folder) {
  mkdirSync(join(folder, 'public'));
  for (const [robots, code] of [
    [GOOD_FILE, 0],
    [STAGING_FILE, 1],
  ]) {
    for (const [name, text] of Object.entries(repositoryWith(robots)))
      writeFileSync(join(folder, name), text);
    for (const command of commandsUnder('Guard a pull request')) {
      const { status, stdout, stderr } = spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' });
      assert.equal(status, code, `${command}\n${stdout}${stderr}`);
      // npx exits 1 too, when it finds no command.
      assert.match(stdout, /checks? passed/, command);
    }
  }
}

function checkLibrary(folder) {
  for (const name of ['user.mjs', 'user.mts']) writeFileSync(join(folder, name), LIBRARY_USER);
  assert.equal(
    run('node user.mjs', folder)
      .replace(/\x1b\[\d+m/g, '')
      .trim(),
    'false 2 true different',
  );
  run(`"${join(root, 'node_modules/.bin/tsc')}" --noEmit --strict --module nodenext user.mts 1>&2`, folder);
}

async function checkApp(folder) {
  const server = spawn(process.execPath, ['node_modules/portero/lib/cli.js', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', {
      signal: AbortSignal.timeout(30_000),
    });
    const [address] = /http:\S+/.exec(line);
    const page = await (await fetch(address)).text();
    const parts = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => path);
    assert.ok(
      parts.some((path) => path.endsWith('.js')),
      'The page must load a script.',
    );
    for (const path of parts) assert.equal((await fetch(new URL(path, address))).status, 200, path);
  } finally {
    server.kill();
  }
}

async function checkInstall(name, spec) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  // As the manual says, since npm 12 otherwise refuses a git URL.
  if (name === 'git') writeFileSync(join(folder, '.npmrc'), 'allow-git=root\n');
  run(`npm install --no-audit --no-fund "${spec}"`, folder);
  checkContents(folder);
  checkCommand(folder);
  checkRecipe(folder);
  checkLibrary(folder);
  await checkApp(folder);
  console.log(
    `Installed from ${name}: the command, its CI recipe, the library, its types and the page work.`,
  );
}

function packBuild() {
  // A copy without `prepare`, which some versions of npm run even when told to ignore scripts.
  const copy = join(scratch, 'copy');
  const manifest = readJson(join(root, 'package.json'));
  for (const name of [...manifest.files, 'README.md', 'LICENSE'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, run('npm pack --loglevel error', copy).trim());
}

try {
  if (process.argv.includes('--from-git')) await checkInstall('git', `git+${pathToFileURL(root).href}`);
  else await checkInstall('tarball', packBuild());
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
