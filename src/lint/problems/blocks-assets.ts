import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { allowing, fileTypePatterns, removing } from '../exceptions.ts';
import { MAIN_CRAWLERS, PREVIEW_CRAWLERS } from '../readers.ts';
import { valueRange } from '../records.ts';
import type { Run } from '../run.ts';

export interface Data {
  kind: 'styles' | 'scripts' | 'images';
  /** Whether the rule is for more than such files, so that the fix adds exceptions and keeps it. */
  isFolder: boolean;
  /** How many of the site's own files it blocks; null when the rule alone gave it away. */
  files: number | null;
}

type Kind = Data['kind'];

interface Asset {
  readonly kind: Kind;
  readonly readers: readonly string[];
  /** A rule for every file of the kind. One named file is blocked on purpose. */
  readonly files: RegExp;
  /** A folder where sites keep them. */
  readonly folder: RegExp;
  readonly sample: string;
}

const ASSETS: readonly Asset[] = [
  {
    kind: 'styles',
    readers: MAIN_CRAWLERS,
    files: /^\/?\*\.css[$*?]?$/,
    folder:
      /^(?:\/(?:assets|static|skin))?\/(?:css|styles|stylesheets)\/?\*?$|^\/(?:assets|static|wp-content(?:\/themes)?)\/?\*?$/i,
    sample: 'style.css',
  },
  {
    kind: 'scripts',
    readers: MAIN_CRAWLERS,
    files: /^\/?\*\.js[$*?]?$/,
    folder:
      /^(?:\/(?:assets|static))?\/(?:js|javascripts?)\/?\*?$|^\/(?:_next(?:\/static)?|_nuxt|wp-includes(?:\/js)?)\/?\*?$/i,
    sample: 'main.js',
  },
  {
    kind: 'images',
    readers: PREVIEW_CRAWLERS,
    files: /^\/?\*\.(?:jpe?g|png|webp)[$*]?$/,
    folder: /^\/(?:images|img|wp-content\/uploads)\/?\*?$/i,
    sample: 'photo.jpg',
  },
];

export const isForFiles = (line: Line): boolean => ASSETS.some(({ files }) => files.test(line.value));

/** Exceptions for the styles and scripts that the line blocks in its folder. */
function exceptions(run: Run, line: Line, folder: string): TextEdit[] | null {
  const { file } = run;
  const patterns = ['css', 'js'].flatMap((extension) => fileTypePatterns(folder, extension));
  return allowing(
    file,
    line,
    patterns.filter((pattern) => blockedBy(run, line, MAIN_CRAWLERS, samplePath(pattern))),
  );
}

function* find(run: Run): Generator<Found<Data>> {
  const { file } = run;
  for (const line of file.lines) {
    if (line.field !== 'disallow') continue;
    const asset = ASSETS.find(({ files, folder }) => files.test(line.value) || folder.test(line.value));
    if (!asset) continue;
    const { kind, readers, sample } = asset;
    const isFolder = !asset.files.test(line.value);
    const folder = line.value.replace(/\/?\*?$/, '/');
    const example = blockedBy(run, line, readers, isFolder ? folder + sample : samplePath(line.value));
    if (!example) continue;
    // Images are often blocked on purpose, to keep them out of image search.
    const fix =
      kind === 'images' ? null : isFolder ? exceptions(run, line, folder) : removing(file, line, isForFiles);
    yield problem(file, line, { kind, isFolder, files: null }, { ...valueRange(file, line), example, fix });
  }
}

export const blocksAssets = defineCheck({ id: 'blocks-assets', severity: 'warning', needs: 'file', find });
