import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { list, number, plural } = formatsFor('es');

const MOST_NAMED = 4;

function some(items: readonly string[]): string {
  const left = items.length - MOST_NAMED;
  return list(left > 1 ? [...items.slice(0, MOST_NAMED), `${number(left)} más`] : items);
}

export const es: typeof en = {
  some,
  title: 'Bloquear o permitir',
  what: '¿A qué se aplica?',
  coverage: {
    site: () => 'Todo el sitio',
    page: (pages) => plural(pages, 'Esta página', `Estas ${number(pages)} páginas`),
    folder: (folders) =>
      plural(
        folders,
        'Esta carpeta y todo su contenido',
        `Estas ${number(folders)} carpetas y todo su contenido`,
      ),
    mixed: (nodes) => `Estas ${number(nodes)} páginas y carpetas`,
    document: (documents) =>
      plural(
        documents,
        'Este documento en todas sus formas',
        `Estos ${number(documents)} documentos en todas sus formas`,
      ),
    anyQuery: (pages) => `${plural(pages, 'Esta página', 'Estas páginas')}, con o sin parámetros`,
    fileType: (types) =>
      `${plural(types, 'Este tipo de archivo', 'Estos tipos de archivo')}, en todo el sitio`,
    parameter: () => 'Este parámetro, en cualquier posición',
  },
  forWhom: '¿Para qué rastreadores?',
  group: (agent) => (agent === '*' ? 'Todos los del grupo *' : `El grupo que sigue ${agent}`),
  groupHint: (line) =>
    `${line === null ? 'El grupo *' : `Línea ${line}`}, con todos los rastreadores que lo comparten.`,
  only: (agent) => (agent === '*' ? 'Solo los rastreadores que ningún grupo nombra' : `Solo ${agent}`),
  all: 'Todos los rastreadores',
  allHint: 'También los que tienen grupo propio.',
  already: (allow) =>
    `Ya está ${allow ? 'permitido' : 'bloqueado'}, así que no hace falta cambiar el archivo.`,
  newGroup: (agent) =>
    `${agent} pasa a tener grupo propio, con una copia de las reglas que seguía hasta ahora. Los cambios que hagas después en el grupo anterior ya no le afectarán.`,
  alsoAffected: (agents) =>
    `${some(agents)} ${plural(agents.length, 'sigue', 'siguen')} el mismo grupo y también ${plural(agents.length, 'cambia', 'cambian')}.`,
  unreached: (agents) =>
    `${some(agents)} ${plural(agents.length, 'ignora el grupo *: para bloquearlo hay que nombrarlo', 'ignoran el grupo *: para bloquearlos hay que nombrarlos')}.`,
  otherLocales: 'También en los demás idiomas del sitio',
  keptOut: (agents) => `La política de IA sigue bloqueando ahí a ${some(agents)}.`,
  sideEffect: {
    star: (patterns) =>
      `En una regla, * significa «cualquier texto», así que ${patterns} puede coincidir con otras URL.`,
    removed: (patterns) =>
      `Ninguna regla puede imponerse a ${patterns}, así que se elimina. Pueden cambiar otras URL con las que coincidía.`,
    'index-page': (patterns) =>
      `Google aplica el Allow de una página index.html a la URL de su carpeta, así que ${patterns} también puede cambiar.`,
    spelling: (patterns) => `${patterns} abarca también las mismas URL codificadas de otra forma.`,
  },
  verdict: '¿Qué debe hacer la regla?',
  block: 'Bloquear',
  allow: 'Permitir',
  somethingElse: 'Otra cosa, escrita o pegada',
  whatElse: '¿Qué es?',
  kind: {
    folder: 'Una carpeta',
    page: 'Una página exacta',
    prefix: 'Todo lo que empiece por…',
    fileType: 'Un tipo de archivo',
    parameter: 'Un parámetro',
    list: 'Una lista variada',
    site: 'Todo el sitio',
  },
  typed: {
    folder: { label: 'Carpeta', example: '/privado/', hint: 'Su contenido, y nada de nombre parecido.' },
    page: { label: 'Página', example: '/gracias.html', hint: 'Solo esa dirección, sin nada detrás.' },
    prefix: {
      label: 'Comienzo de la ruta',
      example: '/borrador-',
      hint: '`/carta` también abarca `/cartas`.',
    },
    fileType: { label: 'Extensión', example: 'pdf', hint: 'Las direcciones que acaban en ella.' },
    parameter: {
      label: 'Nombre del parámetro',
      example: 'orden',
      hint: 'En cualquier posición. Son dos reglas.',
    },
    list: {
      label: 'Lista',
      example: '/gracias.html\n/privado/',
      hint: 'Páginas, carpetas acabadas en `/` y tipos de archivo como `*.pdf`.',
    },
  },
  byIdentifier: (identifiers) => `Por identificador: ${identifiers}. No afecta a identificadores más largos.`,
  published:
    'Cualquiera puede leer el robots.txt, así que estas reglas publican la lista, y una página bloqueada puede seguir saliendo en los resultados. Si los documentos nombran a personas, usa Quitar de los buscadores.',
  several: 'Para indicar más, usa una línea para cada cosa.',
  otherVerdict: 'Dice lo contrario de lo que has elegido arriba.',
  needsTargets: 'Escribe a qué se aplica la regla y aparecerá aquí.',
  thisGroup: 'Este grupo',
  wholeFolders: (folders, allow) =>
    `También has seleccionado ${some(folders)}, así que se ${allow ? 'permite' : 'bloquea'} todo lo que hay en ${plural(folders.length, 'esa carpeta', 'esas carpetas')}, incluidas las páginas que no has seleccionado.`,
};
