import type { Source, UrlList } from '../sources/source.ts';
import { countUrls } from './origins.ts';
import { SourceBuilder } from './sourceBuilder.ts';

/** The latest text comes first in the table. */
function movedDown(source: Source, places: number): Source {
  const lists = source.lists.map((list): UrlList => {
    const values = list.columns.position?.values.map((position) => position && position + places);
    return values ? { ...list, columns: { ...list.columns, position: { values } } } : list;
  });
  return { ...source, lists };
}

/** The one source of all that was typed or pasted. Its duplicates and skipped lines are those of the latest text. */
export function gatherTyped(earlier: Source | null, latest: Source, name: string, room: number): Source {
  const parts = earlier ? [movedDown(earlier, countUrls([latest])), latest] : [latest];
  const builder = new SourceBuilder({ room });
  for (const part of parts) builder.addSource(part);
  const count = latest.duplicates.count + countUrls(parts) - builder.size;
  return {
    ...builder.build(name, 'typed'),
    duplicates: { count, lines: latest.duplicates.lines },
    skipped: latest.skipped,
  };
}
