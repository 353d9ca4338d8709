import { loadedChildren, type SitemapFile } from './children.ts';
import { addFolder, type SiteFile } from './folder.ts';
import { ImportError, type ImportFailure } from './importError.ts';
import { headOf, type Input, inputOf } from './input.ts';
import { type Imported, type ImportOptions, Job } from './job.ts';
import { PACKING_BYTES, packingOf } from './packing.ts';
import { admitted, readText } from './readText.ts';
import type { Member } from './zip.ts';

/** Enough for a workbook in a ZIP that a server has gzipped. */
const MAX_NESTING = 3;

/** A member of an archive that fails in one of these ways is no list at all, and the others are still read. */
const NOT_A_LIST: ReadonlySet<ImportFailure['id']> = new Set<ImportFailure['id']>([
  'empty',
  'no-urls',
  'binary',
  'html',
  'json',
  'other-xml',
  'other-spreadsheet',
  'robots',
  'error-log',
  'ranges',
  'packed',
]);

async function blobOf(input: Input, job: Job): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const chunk of input.chunks()) {
    await job.breathe();
    parts.push(new Blob([chunk.slice()]));
  }
  return new Blob(parts);
}

/** The files of a zipped build folder, relative to the folder that holds its home page. Otherwise null. */
function siteFilesOf(members: readonly Member[]): SiteFile[] | null {
  const names = members.map(({ name }) => name);
  const home =
    names.find((name) => name === 'index.html') ?? names.find((name) => /^[^/]+\/index\.html$/.test(name));
  const root = home?.slice(0, -'index.html'.length);
  if (root === undefined || !names.every((name) => name.startsWith(root))) return null;
  return members.map((content) => ({ name: content.name.slice(root.length), content }));
}

async function readMembers(members: readonly Member[], job: Job, depth: number): Promise<void> {
  const { urls } = job;
  const archive = urls.file;
  const files: SitemapFile[] = [];
  for (const member of members) {
    const listedBefore = urls.children.length;
    urls.file = archive ? `${archive}/${member.name}` : member.name;
    try {
      await read(member, job, depth);
    } catch (error) {
      if (!(error instanceof ImportError && NOT_A_LIST.has(error.failure.id))) throw error;
      urls.skip('unreadable-file', 0, '');
    }
    files.push({
      name: member.name,
      children: urls.children.slice(listedBefore),
      commonPath: `/${member.name}`,
    });
  }
  urls.file = archive;
  for (const child of loadedChildren(files)) urls.childrenAtHand.add(child);
}

async function readZip(input: Input, job: Job, depth: number): Promise<void> {
  const { membersOf } = await import('./zip.ts');
  const members = await membersOf(input.blob ?? (await blobOf(input, job)));
  job.expect(members.reduce((sum, { size }) => sum + size, 0) - input.size);
  const names = members.map(({ name }) => name);
  if (names.includes('xl/workbook.xml')) return (await import('./xlsx.ts')).readXlsx(members, job);
  if (names.includes('xl/workbook.bin') || (names.includes('mimetype') && names.includes('content.xml'))) {
    throw new ImportError({ id: 'other-spreadsheet' });
  }
  const siteFiles = siteFilesOf(members);
  return siteFiles ? addFolder(siteFiles, job) : readMembers(members, job, depth);
}

async function read(input: Input, job: Job, depth: number): Promise<void> {
  const packing = packingOf(await headOf(input, PACKING_BYTES));
  if (!packing) return readText(input, job);
  if (depth === MAX_NESTING) throw new ImportError({ id: 'too-nested' });
  if (packing === 'zip') return readZip(await admitted(input, job), job, depth + 1);
  if (packing !== 'gzip') throw new ImportError({ id: 'packed', packing });
  const { unpack } = await import('./gzip.ts');
  return read({ size: input.size, chunks: () => unpack(input), packed: input }, job, depth + 1);
}

/** Reads the URLs of a file in any format, told from its bytes. It fails with an `ImportError`. */
export function importFile(blob: Blob, name: string, options: ImportOptions = {}): Promise<Imported> {
  return importInput(inputOf(blob), name, options);
}

/** As `importFile`, for bytes that are not in a `Blob`. */
export async function importInput(
  input: Input,
  name: string,
  options: ImportOptions = {},
): Promise<Imported> {
  const job = new Job(options, input.size);
  await read(input, job, 0);
  return job.finish(name);
}
