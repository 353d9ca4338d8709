// npm run bench [-- matcher import growth page dialogs crawl traffic compare]. docs/contributing/performance.md has the method.
import { cpus } from 'node:os';

const SECTIONS = {
  async matcher() {
    const { benchMatcher, benchWildcards } = await import('./matcher.ts');
    console.table(benchMatcher());
    console.table(benchWildcards());
  },
  async import() {
    const { formats, ...refusals } = await (await import('./import.ts')).benchImport();
    console.table(formats);
    console.log(refusals);
  },
  async growth() {
    console.table(await (await import('./growth.ts')).benchGrowth());
  },
  async page() {
    console.table(await (await import('./page.ts')).benchPage());
  },
  async dialogs() {
    if (process.env.CORPUS) console.table(await (await import('./dialogs.ts')).benchDialogs());
    else console.log('Not run: set CORPUS to the folder of real files.');
  },
  async crawl() {
    console.table(await (await import('./crawl.ts')).benchCrawl());
  },
  async traffic() {
    console.table((await import('./traffic.ts')).benchTraffic());
  },
  async compare() {
    if (process.env.CORPUS) console.log((await import('./compare.ts')).benchCompare());
    else console.log('Not run: set CORPUS to the folder of real files.');
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  if (!Object.hasOwn(SECTIONS, name)) throw new Error(`No benchmark is called ${name}.`);
  console.log(`\n${name}`);
  await SECTIONS[name]();
}
