import { oncePer } from '../../robots/cached.ts';
import { assetNeeds } from '../../site/pages/sitePages.ts';
import type { SiteIndex } from '../../site/siteIndex.ts';
import { type PageCheck, problem } from '../check.ts';
import { allowingFiles, removing, styleOrScriptOf } from '../exceptions.ts';
import { entriesWhere } from '../judgedSite.ts';
import { blockedPage } from '../pageChecks.ts';
import type { Problem } from '../problem.ts';
import { valueRange } from '../records.ts';
import { type Data, isForFiles } from './blocks-assets.ts';
import { closingLine } from './blocks-everything.ts';

/** Where it is known which pages need a file, `needed-file-blocked` speaks for it. */
const stylesAndScripts = entriesWhere(
  (index, entry) => styleOrScriptOf(index.path(entry)) !== null && !assetNeeds(index).has(entry),
);

const kindsOnSite = oncePer((index: SiteIndex) => {
  const kinds = new Set<Data['kind']>(index.has('previewAssets') ? ['images'] : []);
  for (let entry = 0; entry < index.size; entry++) {
    const extension = styleOrScriptOf(index.path(entry));
    if (extension !== null) kinds.add(extension === 'css' ? 'styles' : 'scripts');
  }
  return kinds;
});

/** Where the site's own files of a kind are known, a file name that was made up from a rule has nothing to add. */
export function isNeedlessGuess({ id, data }: Problem, index: SiteIndex): boolean {
  return id === 'blocks-assets' && kindsOnSite(index).has(data.kind);
}

/** `blocks-assets` for the site's own CSS and JS, whatever the rule looks like. */
export const blocksSiteAssets: PageCheck<'blocks-assets', Data, 'asset'> = {
  id: 'blocks-assets',
  severity: 'warning',
  needs: 'pages',
  *find({ file, index, verdicts }) {
    for (const crawler of verdicts) {
      // A site that is closed has no page to draw.
      for (const entry of closingLine(file, crawler.ruleSet) === null ? stylesAndScripts(index) : []) {
        if (crawler.decisions.isBlocked(entry)) yield blockedPage(index, crawler, entry, 'asset');
      }
    }
  },
  report({ line, paths, example }, { file }) {
    const isFolder = !isForFiles(line);
    // Whoever blocks a file by its name means to.
    const isNamed = isFolder && styleOrScriptOf(line.value.replace(/[$*]$/, '')) !== null;
    return problem(
      file,
      line,
      { kind: styleOrScriptOf(example.path) === 'css' ? 'styles' : 'scripts', isFolder, files: paths.length },
      {
        ...valueRange(file, line),
        example,
        fix: isNamed ? null : isFolder ? allowingFiles(file, line, paths) : removing(file, line, isForFiles),
      },
    );
  },
};
