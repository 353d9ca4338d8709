import { percentEncode } from '../../robots/escapes.ts';
import { MAX_ROBOTS_BYTES, OpenError, openBytes } from '../../robots/open.ts';
import { requestPath } from '../../robots/url.ts';
import { isHtmlFile } from '../pages/pageFacts.ts';
import type { BuildPages } from './buildPages.ts';
import { pageOrAsset } from './fileKinds.ts';
import { type Chunked, headOf } from './input.ts';
import { type Imported, type ImportOptions, Job } from './job.ts';

const HIDDEN = /(^|\/)(\.(?!well-known\/)|(Thumbs\.db|desktop\.ini)$)/i;
const FILES_A_BREATH = 2000;

export interface SiteFile {
  /** Relative to the site's root, with `/` between folders. */
  readonly name: string;
  /** Where a listing names it. */
  readonly line?: number;
  /** Only HTML and robots.txt are read, so other files need not have it. */
  readonly content?: Chunked | undefined;
}

/** The path at which a web server would offer a file. */
function pathOf(name: string): string {
  // macOS spells an accented letter as two characters, and links do not.
  return `/${name.normalize().replace(/[%?#\\]/g, percentEncode)}`.replace(/\/index\.html?$/, '/');
}

function htmlOf({ name, content }: SiteFile): Chunked | undefined {
  return isHtmlFile(name) ? content : undefined;
}

/** Adds the URL of each file, and what each page says of itself. */
export async function addFiles(files: readonly SiteFile[], job: Job): Promise<void> {
  let pages: BuildPages | undefined;
  if (files.some(htmlOf)) {
    const paths = files.map(({ name }) => requestPath(pathOf(name)));
    pages = new (await import('./buildPages.ts')).BuildPages(job.urls, paths);
  }
  for (const [at, file] of files.entries()) {
    const { name, line = 0 } = file;
    const html = htmlOf(file);
    if (html || at % FILES_A_BREATH === 0) await job.breathe(at / files.length);
    if (HIDDEN.test(name)) job.urls.skip('hidden-file', line, name);
    else if (html) await pages?.add(pathOf(name), html);
    else job.urls.add(pathOf(name), line, { kind: pageOrAsset(pathOf(name)) });
  }
}

export async function addFolder(files: readonly SiteFile[], job: Job): Promise<void> {
  job.formats.add('folder');
  await addFiles(files, job);
  const robots = files.find(({ name }) => name === 'robots.txt')?.content;
  try {
    if (robots) job.robots = openBytes(await headOf(robots, MAX_ROBOTS_BYTES + 1));
  } catch (error) {
    // One that is no text is just another of the site's files.
    if (!(error instanceof OpenError)) throw error;
  }
}

/** A built site. */
export async function importFolder(
  files: readonly SiteFile[],
  folderName: string,
  options: ImportOptions = {},
): Promise<Imported> {
  const job = new Job(options);
  await addFolder(files, job);
  return job.finish(folderName);
}
