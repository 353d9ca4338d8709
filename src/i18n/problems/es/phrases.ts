import type { SearchPart } from '../../../crawlers/closedSearch.ts';
import { readablePath } from '../../../robots/escapes.ts';
import { formatsFor } from '../../format.ts';
import { code, type ShownExample, shown } from '../wording.ts';

const { count, list, number, plural } = formatsFor('es');

export { count, list, number, plural };

export const url = ({ path, isMadeUp }: ShownExample) =>
  code(readablePath(path)) + (isMadeUp ? ' (una URL de ejemplo)' : '');
export const who = ({ agent }: ShownExample) =>
  agent === '*' ? 'Un rastreador sin grupo propio' : shown(agent);
export const outcome = (example: ShownExample | null) =>
  example && `${who(example)} ${example.allowed ? 'puede' : 'no puede'} rastrear ${url(example)}.`;
export const some = (names: readonly string[]) =>
  list(names.length > 4 ? [...names.slice(0, 3), `${number(names.length - 3)} más`] : names);

export const SEARCH_PARTS: Record<SearchPart, string> = {
  images: 'la búsqueda de imágenes',
  videos: 'la búsqueda de vídeos',
  news: 'la búsqueda de noticias',
  tests: 'las pruebas en tiempo real de Search Console',
};
