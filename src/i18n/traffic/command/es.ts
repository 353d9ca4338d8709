import { formatsFor } from '../../format.ts';
import type { en } from './en.ts';

const { number } = formatsFor('es');

export const es: typeof en = {
  usage: 'traffic necesita un robots.txt y un registro: portero traffic ROBOTS REGISTRO...',
  badDate: (value) => `--since admite un día como 2026-12-01, no «${value}».`,
  badRanges: (value) => `--ranges admite NOMBRE=ARCHIVO, como Googlebot=common-crawlers.json, no «${value}».`,
  whichCrawler: (operator, crawlers) =>
    `${operator} publica varios archivos de direcciones. Indica de qué rastreador es este: ${crawlers.join(', ')}.`,
  rangesUnused: (agent) =>
    `Ninguna petición del periodo dice ser de ${agent}, así que no se han usado sus rangos.`,
  notALog:
    'No es un registro de accesos: sus líneas no contienen peticiones. Pasa los sitemaps y las tablas de clics con --urls. Si es un registro, indícalo con --read-as log.',
  reading: (name, fraction) => `Leyendo ${name}: ${Math.floor(100 * fraction)} %`,
  repeated: {
    whole: 'Otro de los archivos contiene las mismas peticiones, así que se cuentan una sola vez.',
    some: 'Algunas de sus peticiones están también en otro de los archivos, y se cuentan una sola vez.',
    part: 'Algunos de sus registros están también en otro de los archivos, y se cuentan dos veces.',
  },
  undated: '--since deja fuera las peticiones sin fecha.',
  noCrawlers: 'No hay peticiones de rastreadores en el periodo.',
  crawlerHeadings: [
    'Rastreador',
    'Peticiones',
    'Cuota',
    'Prohibidas',
    'Falsas',
    'Bytes',
    'Última vez',
    'Identidad',
    'Finalidad',
  ],
  identity: { claimed: 'dice serlo', verified: 'verificada', hidden: 'no comprobable' },
  howToCheck:
    'Cualquiera puede usar el nombre de un rastreador. Para comprobarlo, descarga su archivo y pasa --ranges NOMBRE=ARCHIVO:',
  parameterHeadings: ['Parámetro', 'URL', 'Peticiones de rastreadores', 'Clics', 'Bloqueadas para Googlebot'],
  moreUrls: (urls) => `… y ${number(urls)} más.`,
  more: (rows) => `… y ${number(rows)} más, que aparecen con --json.`,
  suggestions: 'Sugerencias. Añade (+) y quita (-) estas líneas, en los grupos indicados:',
  howToWeigh: 'Pasa un sitemap y una exportación de Search Console con --urls.',
};
