import { percentEncode } from '../../robots/escapes.ts';
import { type Imported, type ImportOptions, Job } from './job.ts';

const HIDDEN = /(^|\/)(\.(?!well-known\/)|(Thumbs\.db|desktop\.ini)$)/i;
const FILES_A_BREATH = 2000;

export interface SiteFile {
  /** Relative to the site's root, with `/` between folders. */
  readonly name: string;
  readonly line: number;
}

/** Adds the URL at which a web server would offer each file. */
export async function addFiles(files: Iterable<SiteFile>, job: Job): Promise<void> {
  let count = 0;
  for (const { name, line } of files) {
    if (count++ % FILES_A_BREATH === 0) await job.breathe();
    // macOS spells an accented letter as two characters, and links do not.
    const path = `/${name.normalize().replace(/[%?#\\]/g, percentEncode)}`;
    if (HIDDEN.test(name)) job.urls.skip('hidden-file', line, name);
    else job.urls.add(path.replace(/\/index\.html?$/, '/'), line);
  }
}

/** A built site, from the names of its files relative to its folder. */
export async function importFolder(
  names: Iterable<string>,
  folderName: string,
  options: ImportOptions = {},
): Promise<Imported> {
  const job = new Job(options);
  await addFolder(names, job);
  return job.finish(folderName);
}

export function addFolder(names: Iterable<string>, job: Job): Promise<void> {
  job.formats.add('folder');
  return addFiles(
    Array.from(names, (name) => ({ name, line: 0 })),
    job,
  );
}
