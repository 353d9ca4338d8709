import {
  COLUMN_NAMES,
  COLUMNS,
  type ColumnName,
  type Columns,
  columnOf,
  type Facts,
} from '../sources/columns.ts';

type Fact = number | string | undefined;

/** Gathers the facts of one source's URLs, by their ids. */
export class FactsBuilder {
  readonly #facts: { [Name in ColumnName]?: Fact[] } = {};
  readonly #texts = new Map<string, string>();

  add(id: number, facts: Facts): void {
    for (const key in facts) {
      const name = key as ColumnName;
      const fact = facts[name];
      const { merge, repeats = merge, follows } = COLUMNS[name];
      if (fact === undefined || (follows && !facts[follows as ColumnName])) continue;
      const known = (this.#facts[name] ??= []);
      const earlier = id < known.length ? known[id] : undefined;
      if (earlier && fact && repeats === 'newest') this.#dropOutdated(id, name, facts);
      if (typeof fact === 'string') known[id] = fact ? this.#keep(fact) : (earlier ?? '');
      else if (typeof earlier !== 'number') known[id] = fact;
      else if (repeats === 'newest') known[id] = fact || earlier;
      else known[id] = repeats === 'sum' ? earlier + fact : Math.max(earlier, fact);
    }
  }

  /** The columns that were given for any of these URLs. */
  columnsFor(ids: Uint32Array): Columns {
    return Object.fromEntries(
      COLUMN_NAMES.flatMap((name) => {
        const known = this.#facts[name];
        if (!known || !ids.some((id) => known[id] !== undefined)) return [];
        const facts = Array<Fact>(ids.length);
        for (let row = 0; row < ids.length; row++) facts[row] = known[ids[row]!];
        return [[name, columnOf(name, facts)]];
      }),
    );
  }

  /** A later entry that gives a column replaces those that follow it, even where it leaves them empty. */
  #dropOutdated(id: number, leader: ColumnName, facts: Facts): void {
    for (const name of COLUMN_NAMES) {
      const known = this.#facts[name];
      if (known && COLUMNS[name].follows === leader && !facts[name]) known[id] = undefined;
    }
  }

  /** One copy of each text. As it comes, a text is a slice that keeps a whole chunk of the file alive. */
  #keep(text: string): string {
    let kept = this.#texts.get(text);
    if (kept === undefined) {
      kept = JSON.parse(JSON.stringify(text)) as string;
      this.#texts.set(kept, kept);
    }
    return kept;
  }
}
