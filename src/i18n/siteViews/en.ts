import { formatsFor } from '../format.ts';

const { count, number } = formatsFor('en');

export const en = {
  table: 'URLs against crawlers',
  order: (given: number, all: number): string =>
    given === 0 ? 'by name' : given === all ? 'as you gave them' : 'your lists first, then by name',
  others: (crawlers: number) => `and ${number(crawlers)} more`,
  disobeys: 'may not obey',
  blocked: (urls: number) => `${number(urls)} blocked`,
  addColumn: 'Add a crawler',
  column: (crawler: string) => `Column of ${crawler}`,
  showBlocked: 'Show its blocked URLs in the tree',
  removeColumn: 'Remove this column',
  resetColumns: 'One column for each main audience',
  download: 'Download CSV',

  map: (crawler: string) => `Map of the site, as seen by ${crawler}`,
  places: 'Where you are',
  size: 'Size of an area',
  sizedBy: (measure: string) => `Size: ${measure}`,
  urls: 'URLs',
  rest: 'other URLs',
  share: (answer: string, share: number) =>
    `${answer} ${share < 0.01 ? '<1' : share > 0.99 ? '>99' : Math.round(100 * share)}%`,
  hint: 'Select an area to see why, or to block it. Select it again to look inside.',
  newlyBlocked: 'Newly blocked',
  newlyOpened: 'Newly opened',
  suchAs: 'such as',
  why: (path: string) => `Why: ${path}`,
  open: 'Look inside',
  inTree: 'Show in the tree',
  needsUrls: 'The map draws your own URLs. Add a sitemap, a log or any list.',
  nothing: 'There is nothing to draw here with this size.',
  stillTitle: 'Map of the site',
  stillNote: (crawler: string, urls: number) =>
    `${count(urls, 'URL', 'URLs')} as ${crawler} sees them. An area’s size is its number of URLs.`,
  unnamed: (urls: number) => `Left out: ${count(urls, 'URL', 'URLs')} that only people requested.`,
};
