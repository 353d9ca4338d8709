import type { TextEdit } from '../../robots/edits/textEdit.ts';
import type { Line } from '../../robots/line.ts';
import type { RobotsFile } from '../../robots/parse.ts';
import { blockedBy, samplePath } from '../examples.ts';
import { allowing, fileTypePatterns, removing } from '../exceptions.ts';
import { type Problem, problem } from '../problem.ts';
import type { ProblemData } from '../problemData.ts';
import { MAIN_CRAWLERS, PREVIEW_CRAWLERS } from '../readers.ts';
import { valueRange } from '../records.ts';

type Kind = ProblemData['blocks-assets']['kind'];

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
function exceptions(file: RobotsFile, line: Line, folder: string): TextEdit[] | null {
  const patterns = ['css', 'js'].flatMap((extension) => fileTypePatterns(folder, extension));
  return allowing(
    file,
    line,
    patterns.filter((pattern) => blockedBy(file, line, MAIN_CRAWLERS, samplePath(pattern))),
  );
}

export function* blocksAssets(file: RobotsFile): Generator<Problem> {
  for (const line of file.lines) {
    if (line.field !== 'disallow') continue;
    const asset = ASSETS.find(({ files, folder }) => files.test(line.value) || folder.test(line.value));
    if (!asset) continue;
    const { kind, readers, sample } = asset;
    const isFolder = !asset.files.test(line.value);
    const folder = line.value.replace(/\/?\*?$/, '/');
    const example = blockedBy(file, line, readers, isFolder ? folder + sample : samplePath(line.value));
    if (!example) continue;
    // Images are often blocked on purpose, to keep them out of image search.
    const fix =
      kind === 'images' ? null : isFolder ? exceptions(file, line, folder) : removing(file, line, isForFiles);
    yield problem(
      'blocks-assets',
      file,
      line,
      { kind, isFolder, files: null },
      { ...valueRange(file, line), example, fix },
    );
  }
}
