import { formatsFor } from '../../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');

export const es: typeof en = {
  title: 'Añadir URL',
  done: 'Listo',
  drop: 'Suelta aquí archivos o la carpeta del sitio',
  formats:
    'Sitemaps, feeds, CSV, Excel, registros de acceso o listas, también en ZIP o gzip. Nada sale de tu navegador.',
  chooseFiles: 'Elegir archivos',
  chooseFolder: 'Elegir una carpeta',
  crawlSite: 'Rastrear el sitio',
  fromLiveSite: 'Desde un sitio publicado',
  paste: 'O pega o escribe URL y rutas, una por línea',
  placeholder: '/blog/primera-entrada\nhttps://example.com/tienda?page=2',
  replacesExample: 'Tus URL sustituirán a las del ejemplo.',
  pasted: 'Texto pegado',
  format: {
    typed: 'Escritas o pegadas',
    list: 'Lista',
    sitemap: 'Sitemap',
    'sitemap-index': 'Índice de sitemaps',
    feed: 'Feed',
    table: 'Tabla',
    log: 'Registro de acceso',
    listing: 'Listado de archivos',
    folder: 'Carpeta del sitio',
    page: 'Enlaces de una página',
    crawl: 'Rastreo',
    example: 'Ejemplo',
  },

  reading: (name, position, total) =>
    total > 1 ? `Leyendo ${name} (${position} de ${number(total)})` : `Leyendo ${name}`,
  finished: 'La importación ha terminado.',
  finishedWithSkipped: (entries) =>
    `La importación ha terminado, con ${count(entries, 'entrada omitida', 'entradas omitidas')}.`,
  finishedWithFaults: 'Algo no se ha podido importar.',
  seeReport: 'Ver el informe',
  interrupted: 'Se ha cancelado la importación al abrir otro espacio de trabajo.',

  sources: 'Fuentes',
  remove: (name) => `Quitar ${name}`,
  renewal: {
    replaced: (name) => `Se ha sustituido la copia anterior de ${name}.`,
    crawled: 'Este rastreo sustituye al anterior.',
    summary: ({ added, gone, changed }) =>
      added.count + gone.count + changed.count === 0
        ? 'Nada ha cambiado desde la última vez.'
        : `Desde la última vez: ${[
            added.count > 0 && count(added.count, 'URL nueva', 'URL nuevas'),
            gone.count > 0 && count(gone.count, 'URL que ya no está', 'URL que ya no están'),
            changed.count > 0 && count(changed.count, 'URL con otra respuesta', 'URL con otra respuesta'),
          ]
            .filter(Boolean)
            .join(', ')}.`,
    added: 'Nueva',
    gone: 'Ya no está',
    restore: 'Recuperar la copia anterior',
  },
  removed: (name) => `Se ha quitado ${name}.`,
  assets: (assets) => count(assets, 'recurso', 'recursos'),
  assetsApart: (assets) =>
    `${count(assets, 'imagen, vídeo u otro recurso se cuenta', 'imágenes, vídeos y otros recursos se cuentan')} aparte de las páginas.`,
  columns: {
    clicks: 'con clics',
    hits: 'con peticiones',
    status: 'con datos de las páginas',
    reference: 'con referencias',
    listedThoughBlocked: 'en Google pese al bloqueo',
  },
  counting: 'Contando…',
  added: (urls) => count(urls, 'añadida', 'añadidas'),
  duplicates: (urls) => count(urls, 'duplicada', 'duplicadas'),
  skipped: (entries) => count(entries, 'omitida', 'omitidas'),
  known: (urls) => `${count(urls, 'URL ya estaba', 'URL ya estaban')} en otra fuente.`,
  repeated: (entries) => `${count(entries, 'entrada repite', 'entradas repiten')} otra anterior`,
  onLines: (lines, hasMore) =>
    ` (${plural(lines.length, 'línea', 'líneas')} ${lines.join(', ')}${hasMore ? '…' : ''})`,
  onlyFirst: (entries) => `Solo se muestran las ${entries} primeras.`,

  readAs: { log: 'Leerlo como registro del servidor', list: 'Leerlo como lista de URL' },
  urlColumn: 'Columna de URL',
  referenceColumn: 'Referencias, privadas',
  clicksColumn: 'Columna de clics',
  column: (position) => `Columna ${position}`,
  noColumn: 'Ninguna',
  wholeLine: 'La línea entera (no es una tabla)',

  sitemaps: (sitemaps) => count(sitemaps, 'sitemap', 'sitemaps'),
  missingCount: (sitemaps) => `${plural(sitemaps, 'Falta', 'Faltan')} ${number(sitemaps)}`,
  noneMissing: 'No falta ninguno',
  childrenHelp: 'Un índice no tiene páginas propias. Guarda cada sitemap que falte y añádelo aquí.',
  missing: 'Falta',
  loaded: 'Cargado',

  origins: 'Orígenes',
  originsHelp: 'Un robots.txt vale para un solo protocolo, dominio y puerto.',
  notJudged: (urls) =>
    `${count(urls, 'URL es', 'URL son')} de otro origen, así que este archivo no ${plural(urls, 'la', 'las')} evalúa. Incluye el origen si sirve el mismo archivo, o cambia a él.`,
  thisSite: 'Sitio de este archivo',
  include: 'Incluir',
  includeOrigin: (origin) => `Incluir ${origin}`,
  switchTo: 'Cambiar',
  switchToOrigin: (origin) => `Cambiar a ${origin}`,
};
