import { listWeights } from '../../site/sources/columns.ts';
import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');

const WEIGHT_NAMES = {
  clicks: ['clic', 'clics'],
  hits: ['visita', 'visitas'],
  requests: ['petición de rastreadores', 'peticiones de rastreadores'],
} as const;

const weights: typeof en.weights = (known) =>
  listWeights(known)
    .map(([name, value]) => count(value, WEIGHT_NAMES[name][0], WEIGHT_NAMES[name][1]))
    .join(' y ');

export const es: typeof en = {
  view: { label: 'Mostrar', effect: 'Efecto', text: 'Texto' },
  unchanged: 'Sin cambios respecto a la versión de referencia',
  unchangedHint:
    'La versión de referencia es el archivo tal como lo abriste, salvo que elijas otra. Edita el archivo para ver qué URL se bloquean o se abren.',
  others: (others) => count(others, 'rastreador más', 'rastreadores más'),
  forAgents: (names) => `Para ${names}`,
  unnamed: 'cualquier rastreador que el archivo no nombre',

  site: 'Tus URL',
  siteUnchanged: (urls) =>
    urls === 1 ? 'Tu única URL conserva su veredicto.' : `Tus ${number(urls)} URL conservan su veredicto.`,
  noSite: 'Añade las URL de tu sitio para ver a qué páginas reales afecta.',
  addUrls: 'Añadir URL',
  weights,
  shift: ({ pages, assets, weights: known }, allowed) => {
    const total = weights(known);
    const what = [
      pages > 0 && `${number(pages)} URL`,
      assets > 0 && count(assets, 'recurso', 'recursos'),
    ].filter(Boolean);
    const verb = allowed
      ? plural(pages + assets, 'Se abre', 'Se abren')
      : plural(pages + assets, 'Se bloquea', 'Se bloquean');
    return `${verb} ${what.join(' y ')}${total && `, con ${total}`}`;
  },
  sides: {
    saves: (requests) =>
      requests > 0
        ? `ahorra ${count(requests, 'petición', 'peticiones')} de rastreadores`
        : 'no ahorra peticiones de rastreadores',
    letsIn: (requests) =>
      `permite ${count(requests, 'petición que estaba prohibida', 'peticiones que estaban prohibidas')}`,
    loses: (pages, clicks) =>
      pages > 0
        ? `bloquea ${count(pages, 'página', 'páginas')} con ${count(clicks, 'clic', 'clics')}`
        : 'no bloquea a Google ni a Bing ninguna página con clics',
    sentence: (sides) => `El cambio ${sides.join('; ')}.`,
    ignored: (requests) =>
      `Los rastreadores que suelen ignorar el archivo hicieron ${number(requests)} de esas peticiones.`,
    noClicks: 'Añade una exportación de Search Console para ver cuántos clics cuesta.',
    anonymousHits:
      'Las peticiones de abajo son las de todos los visitantes, porque el registro no dice quién las hizo.',
  },
  unlisted: (urls) => `… y ${number(urls)} más`,
  showInTree: 'Ver en el árbol',

  proof: 'Todas las URL posibles',
  same: 'Demostrado: no cambia ningún veredicto, en ninguna URL, para ningún rastreador.',
  sameForRest: 'Demostrado: no cambia ningún veredicto para los demás rastreadores.',
  undecided:
    'Sin decidir: estas reglas se combinan de demasiadas formas para probarlas todas. No se ha encontrado ninguna diferencia, pero podría haberla.',
  examples: { blocked: 'Se bloquea, por ejemplo', opened: 'Se abre, por ejemplo' },
  none: { blocked: 'No se bloquea ninguna URL más.', opened: 'No se abre ninguna URL más.' },

  records: 'Sitemaps, esperas y señales',
  recordChanged: (field, who) => `${field} cambia${who === null ? '' : ` para ${who}`}:`,

  diffLabel: 'Líneas cambiadas desde la versión de referencia',
  diffSummary: (added, removed) =>
    `${count(added, 'línea añadida', 'líneas añadidas')}, ${count(removed, 'eliminada', 'eliminadas')}`,
  onlyLineEnds: 'Solo cambian los finales de línea.',
  hiddenLines: (lines) => count(lines, 'línea sin cambios', 'líneas sin cambios'),

  baseline: {
    menu: 'Versión de referencia',
    current: 'Usar el texto actual',
    file: 'Elegir un archivo…',
    paste: 'Pegar el archivo publicado…',
    set: 'Ahora los cambios se miden desde la nueva versión de referencia.',
    pasteTitle: 'Pegar el archivo publicado',
    pasteIntro: 'Copia lo que tu sitio sirve hoy para ver qué cambiaría al subir tu versión.',
    pasteLabel: 'El robots.txt publicado',
    pasteHint: 'Déjalo vacío si el sitio no tiene. El archivo que estás editando no se toca.',
    use: 'Usar como referencia',
  },
};
