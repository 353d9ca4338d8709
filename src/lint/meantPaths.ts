/** An extension or a parameter is meant wherever it stands. */
const ANYWHERE = /^(?:\.\w+(?:\.\w+)?[$*]?$|[?&]|[\w-]+=)/;
/** One folder, page or file type. In `/maps/paris, france` or `/Smith, John.pdf` the comma may be the URL's own. */
const LIST_ITEM = /^(?:\/?[a-z_][a-z\d_.-]*\/?|\/?\*?\.[a-z\d]+\$?)$/;

/** The pattern that a value with no slash to start it was meant as. */
export function rooted(value: string): string {
  if (/^[/*]/.test(value)) return value;
  return ANYWHERE.test(value) ? `/*${value}` : `/${value}`;
}

/** The patterns of `admin, cart` or `/*.pdf, .doc`; null for anything that is not plainly such a list. */
export function listedPatterns(value: string): string[] | null {
  const items = value.replace(/[,;]$/, '').split(/[,;](?:[ \t]|%20)*/);
  const isItem = (item: string): boolean => LIST_ITEM.test(item) && !/^etc\.?$/.test(item);
  return items.length > 1 && items.every(isItem) ? items.map(rooted) : null;
}
