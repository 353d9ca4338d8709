import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number } = formatsFor('es');

export const es: typeof en = {
  table: 'URL frente a rastreadores',
  order: (given, all) =>
    given === 0 ? 'por nombre' : given === all ? 'en tu orden' : 'primero tus listas, luego por nombre',
  others: (crawlers) => `y ${number(crawlers)} más`,
  disobeys: 'puede no obedecer',
  blocked: (urls) => count(urls, 'bloqueada', 'bloqueadas'),
  addColumn: 'Añadir rastreador',
  column: (crawler) => `Columna de ${crawler}`,
  showBlocked: 'Ver sus URL bloqueadas en el árbol',
  removeColumn: 'Quitar esta columna',
  resetColumns: 'Una columna por cada público principal',
  download: 'Descargar CSV',

  map: (crawler) => `Mapa del sitio, visto por ${crawler}`,
  places: 'Dónde estás',
  size: 'Tamaño de un área',
  sizedBy: (measure) => `Tamaño: ${measure}`,
  urls: 'URL',
  rest: 'otras URL',
  share: (answer, share) =>
    `${answer} ${share < 0.01 ? '<1' : share > 0.99 ? '>99' : Math.round(100 * share)}\u00a0%`,
  hint: 'Elige un área para ver por qué, o para bloquearla. Elígela otra vez para entrar.',
  newlyBlocked: 'Se bloquea',
  newlyOpened: 'Se abre',
  suchAs: 'como',
  why: (path) => `Por qué: ${path}`,
  open: 'Entrar',
  inTree: 'Ver en el árbol',
  needsUrls: 'El mapa dibuja tus propias URL. Añade un sitemap, un registro o cualquier lista.',
  nothing: 'Aquí no hay nada que dibujar con este tamaño.',
  stillTitle: 'Mapa del sitio',
  stillNote: (crawler, urls) =>
    `${number(urls)} URL vistas por ${crawler}. El tamaño de un área es su número de URL.`,
  unnamed: (urls) => `Se omiten las URL que solo pidieron personas: ${number(urls)}.`,
};
