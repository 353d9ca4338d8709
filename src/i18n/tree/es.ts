import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');
const blockedCount = (value: number) => count(value, 'bloqueada', 'bloqueadas');
const compact = new Intl.NumberFormat('es', { notation: 'compact', maximumSignificantDigits: 3 });

export const es: typeof en = {
  asSeenBy: 'visto por',
  pickCrawler: (crawler) => `Sitio visto por ${crawler}`,
  addUrls: 'Añadir URL',
  shownAs: 'Ver el sitio como',
  views: { tree: 'Árbol', table: 'Tabla', map: 'Mapa' },
  tree: (crawler) => `URL del sitio, vistas por ${crawler}`,
  yourSite: 'Tu sitio',
  examplePaths: 'Rutas de ejemplo',
  exampleWord: 'ejemplo',
  notListed: 'no está entre tus URL',
  exampleUrl: 'URL de ejemplo',
  exampleNote: 'Ejemplos sacados de tus reglas.',
  addYourOwn: 'Añade tus URL',
  otherOrigins: (value, origin, more) =>
    `No se ${plural(value, 'muestra', 'muestran')} ${number(value)} URL de ${origin}${more > 0 ? ` y de ${count(more, 'sitio más', 'sitios más')}` : ''}: este archivo no ${plural(value, 'la', 'las')} cubre.`,
  review: 'Cambiar o incluir',
  ignores: {
    no: (crawler) => `Se sabe que ${crawler} ignora robots.txt. Esto es lo que pide el archivo.`,
    partly: (crawler) => `${crawler} no siempre respeta robots.txt. Esto es lo que pide el archivo.`,
  },
  aboutCrawler: (crawler) => `Acerca de ${crawler}`,

  testBox: 'Prueba una URL o pega una lista',
  clearBox: 'Vaciar el cuadro',
  otherOrigin: (origin, own) =>
    `Este archivo solo cubre ${own}. ${origin} tiene su propio robots.txt, así que este veredicto es el de la misma ruta en tu sitio.`,
  addTested: 'Añadir al sitio',
  filters: 'Mostrar',
  show: {
    all: 'Todas',
    indexable: 'Indexables',
    allowed: 'Permitidas',
    blocked: 'Bloqueadas',
    error: 'Errores',
    redirect: 'Redirecciones',
    noindex: 'Noindex',
    canonicalised: 'Canonicalizadas',
    unknown: 'Sin comprobar',
    changed: 'Cambian',
  },
  filterCount: (value) => (value < 100_000 ? number(value) : compact.format(value)),
  changedHint: 'URL cuyo veredicto difiere del de la versión de referencia',
  decidedBy: (line) => `Las decide la línea ${line}`,
  clearLine: (line) => `Las decide la línea ${line}: quitar este filtro`,
  noMatch: 'Ninguna URL coincide.',
  noChange: 'Ninguna URL ha cambiado de veredicto para este rastreador desde la versión de referencia.',
  clearFilter: 'Mostrar todas las URL',
  updating: 'Actualizando…',

  homePage: 'portada',
  folderPage: 'página de la carpeta',
  noQuery: 'sin parámetros',
  asset: 'recurso',
  assets: (value) => count(value, 'recurso', 'recursos'),
  plusAssets: (value, blocked) =>
    `+${count(value, 'recurso', 'recursos')}${blocked > 0 ? `, ${count(blocked, 'bloqueado', 'bloqueados')}` : ''}`,
  partlyBlocked: 'bloqueada en parte',
  blockedOf: (blocked, total) =>
    `${number(blocked)} de ${number(total)} ${plural(total, 'bloqueada', 'bloqueadas')}`,
  answerCount: {
    blocked: blockedCount,
    error: (value) => count(value, 'error', 'errores'),
    redirect: (value) => count(value, 'redirección', 'redirecciones'),
    noindex: (value) => `${number(value)} noindex`,
    canonicalised: (value) => count(value, 'canonicalizada', 'canonicalizadas'),
    indexable: (value) => count(value, 'indexable', 'indexables'),
    allowed: (value) => count(value, 'permitida', 'permitidas'),
    unknown: (value) => `${number(value)} sin comprobar`,
  },
  newlyBlocked: 'se bloquea',
  newlyOpened: 'se abre',
  someNewlyBlocked: (value) => count(value, 'se bloquea', 'se bloquean'),
  someNewlyOpened: (value) => count(value, 'se abre', 'se abren'),
  someChanged: (value) => count(value, 'cambia', 'cambian'),
  weight: {
    clicks: (value) => count(value, 'clic', 'clics'),
    requests: (value) => count(value, 'petición', 'peticiones'),
    hits: (value) => count(value, 'petición', 'peticiones'),
  },
  summary: (crawler, blocked, total) => `${crawler}: ${blockedCount(blocked)} de ${number(total)} URL.`,

  menu: 'Acciones del sitio',
  expandAll: 'Desplegar todo',
  collapseAll: 'Plegar todo',
  parameters: 'Parámetros de estas URL',
  selectSeveral: 'Seleccionar varias',
  selected: (value) => count(value, 'seleccionada', 'seleccionadas'),
  mostSelected: (value) => `${number(value)} seleccionadas, el máximo`,
  actions: 'Acciones',
  done: 'Listo',
  block: 'Bloquear…',
  allow: 'Permitir…',
  removeFromSearch: 'Quitar de los buscadores…',
  copyUrls: (value) => plural(value, 'Copiar la URL', 'Copiar las URL'),
  remove: 'Quitar del árbol',
  removed: (value, first) =>
    value === 1 ? `Se ha quitado ${first} del árbol.` : `Se han quitado ${number(value)} filas del árbol.`,
  cannotUndo: {
    sourceChanged:
      'Algunas rutas se quedan como están: su fuente se ha quitado o ha cambiado desde entonces.',
    tooOld: (most) =>
      `Esas rutas se quedan como están: solo se puede deshacer lo quitado las últimas ${most} veces.`,
    noRoom: 'No se pueden recuperar esas rutas: el sitio tendría demasiadas URL.',
  },
  crawl: 'Rastrear el sitio…',
  exportAll: 'Exportar los veredictos en CSV',
  exportShown: 'Exportar los veredictos filtrados en CSV',
  exporting: 'Preparando el archivo CSV…',
  csvName: 'veredictos.csv',
  csvHeadings: ['URL', 'Rastreador', 'Veredicto', 'Línea', 'Regla'],

  preview: 'La vista del sitio',
  restarted: 'La vista del sitio dejó de funcionar y se ha reiniciado. Tu archivo está a salvo.',
};
