import { closedSearch } from '../../crawlers/closedSearch.ts';
import { formatsFor } from '../format.ts';
import { SEARCH_PARTS, some } from '../problems/es/phrases.ts';
import type { en } from './en.ts';

const { number, plural } = formatsFor('es');

export const es: typeof en = {
  empty: 'Aún no hay comprobaciones',
  emptyHint:
    'Indica qué URL, carpetas o listas enteras deben seguir abiertas, estar bloqueadas o quedar fuera de los buscadores. Se comprueban con cada cambio y antes de descargar.',
  form: 'Nueva comprobación',
  url: 'URL o ruta',
  urlExample: '/precios o /admin/*',
  verdict: 'Veredicto exigido',
  crawler: (agent) => `Rastreador: ${agent}`,
  badUrl: 'Escribe una ruta que empiece por /, o una URL completa con http o https.',
  wholeFolder: 'Comprobar toda la carpeta',
  thisUrlOnly: '(solo esta URL)',
  otherSite: (origin, site) =>
    `Esa URL es de ${origin}, y este archivo es para ${site}. Escribe solo su ruta para comprobarla aquí.`,
  unlisted: (urls) => `… y ${number(urls)} más.`,
  takeOut: 'Quitar de los buscadores…',
  checkThese: 'Comprobar estas URL',
  expectOf: (name) => `Qué se espera de ${name}`,
  listOf: (date) => `Lista del ${date}`,
  these: {
    allowed: 'Deben seguir abiertas',
    blocked: 'Deben estar bloqueadas',
    indexable: 'Deben ser indexables',
    noindex: 'Deben quedar fuera de los buscadores',
  },
  fix: { open: 'Corregir el robots.txt…', title: 'Hacer que se cumpla la comprobación' },
  verify: {
    open: 'Verificar en el sitio…',
    title: 'Verificar en el sitio',
    intro: (urls) =>
      `Portero pedirá ${number(urls)} URL a tu sitio y leerá el estado, el noindex y la canónica de cada una.`,
    evenBlocked:
      'Las pide aunque el robots.txt las bloquee, así que úsalo solo en tu propio sitio. Una URL bloqueada no se da por buena: los buscadores no pueden ver lo que envía.',
    start: 'Verificar',
    again: 'Verificar de nuevo',
  },
  menu: {
    label: 'Más sobre las comprobaciones',
    list: 'Comprobar una lista de URL…',
    verifyAll: 'Verificar todo en el sitio…',
    import: 'Importar un archivo de comprobaciones…',
    export: 'Exportar un archivo de comprobaciones',
  },
  notExported: {
    emptyList: (name) =>
      `No se ha exportado nada: la lista ${name} falta o está vacía, así que el archivo pasaría sin su comprobación. Vuelve a añadir la lista o quita la comprobación.`,
    contradiction: (line) =>
      `No se ha exportado nada: «${line}» contradice otra comprobación de esa URL, así que ningún robots.txt podría pasar. Cambia una de las dos.`,
  },
  fileHeading: 'TIPO RASTREADOR URL. Se ejecuta con: portero check robots.txt --checks robots-checks.txt',
  imported: (checks) =>
    plural(checks, 'Se ha importado 1 comprobación.', `Se han importado ${number(checks)} comprobaciones.`),
  notImported: (name) => `No se ha importado nada de ${name}.`,
  foreignLine: (line, origin, site) => `La línea ${line} es de ${origin}, y este robots.txt es para ${site}.`,
  tooMany: (most) =>
    `El editor importa hasta ${number(most)} comprobaciones. Añade las URL como una lista y comprueba esa lista.`,
  remove: (path, agent) => `Quitar la comprobación de ${path} para ${agent}`,
  removed: (path) => `Se ha quitado la comprobación de ${path}.`,
  pinned: (path) => `Ahora ${path} se comprueba con cada cambio.`,
  showChecks: 'Ver comprobaciones',

  warning: {
    title: 'Antes de descargar',
    none: 'Nada de lo que avisar: el archivo ya se ha comprobado.',
    lockout: (agents, hasExceptions) => {
      const { isAll, engines } = closedSearch(agents);
      const who = isAll ? 'los buscadores' : some(engines.length > 0 ? engines : agents);
      return `${hasExceptions ? 'Casi todo' : 'Todo'} el sitio queda bloqueado para ${who}`;
    },
    lockoutHint: (agents) => {
      const { engines, parts } = closedSearch(agents);
      return engines.length > 0
        ? 'Tus páginas dejarán de leerse y recibirás menos visitas desde esos resultados.'
        : `Eso solo afecta a ${some(parts.map((part) => SEARCH_PARTS[part]))}. No saca ninguna página de los resultados normales.`;
    },
    failures: (checks) => plural(checks, 'Falla 1 comprobación', `Fallan ${number(checks)} comprobaciones`),
    review: 'Revisar antes',
    download: 'Descargar de todos modos',
    saveTitle: 'Antes de guardar',
    save: 'Guardar de todos modos',
    copyTitle: 'Antes de copiar',
    copy: 'Copiar de todos modos',
  },
};
