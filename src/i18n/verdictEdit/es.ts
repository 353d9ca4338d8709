import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { list, number, plural } = formatsFor('es');

const MOST_NAMED = 4;

function some(items: readonly string[]): string {
  const left = items.length - MOST_NAMED;
  return list(left > 1 ? [...items.slice(0, MOST_NAMED), `${number(left)} más`] : items);
}

const who = (agent: string | null): string =>
  agent === null || agent === '*' ? 'otros rastreadores' : agent;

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
  result: 'Resultado',
  effect: 'A qué afecta',
  already: (allow) =>
    `Ya está ${allow ? 'permitido' : 'bloqueado'}, así que no hace falta cambiar el archivo.`,
  newGroup: (agent) =>
    `${agent} pasa a tener grupo propio, con una copia de las reglas que seguía hasta ahora. Los cambios que hagas después en el grupo anterior ya no le afectarán.`,
  alsoAffected: (agents) =>
    `${some(agents)} ${plural(agents.length, 'sigue', 'siguen')} el mismo grupo y también ${plural(agents.length, 'cambia', 'cambian')}.`,
  unreached: (agents) =>
    `${some(agents)} ${plural(agents.length, 'ignora el grupo *: para bloquearlo hay que nombrarlo', 'ignoran el grupo *: para bloquearlos hay que nombrarlos')}.`,
  spill: {
    star: (patterns) =>
      `En una regla, * significa «cualquier texto», así que ${patterns} puede coincidir con otras URL.`,
    removed: (patterns) =>
      `Ninguna regla puede imponerse a ${patterns}, así que se elimina. Pueden cambiar otras URL con las que coincidía.`,
    'index-page': (patterns) =>
      `Google aplica el Allow de una página index.html a la URL de su carpeta, así que ${patterns} también puede cambiar.`,
    spelling: (patterns) => `${patterns} abarca también las mismas URL codificadas de otra forma.`,
  },
  refusal: {
    'no-token': ({ agent }) =>
      `Ninguna línea User-agent puede nombrar solo a ${who(agent)}. Elige todos los rastreadores.`,
    'robots-txt': () =>
      'Los rastreadores siempre pueden descargar /robots.txt, así que ninguna regla puede bloquearlo.',
    'too-large': () =>
      'El archivo superaría los 500 KiB, donde los rastreadores dejan de leer, y se perderían reglas. Acórtalo antes, bloqueando carpetas en vez de páginas sueltas.',
    'too-long': ({ agent }) => `La regla sería demasiado larga para ${who(agent)}. Elige su carpeta.`,
    'too-many-rules': ({ agent }) =>
      `Harían falta cientos de reglas para imponerse a las actuales${agent ? ` en el caso de ${who(agent)}` : ''}. Elige algo más concreto o menos rastreadores.`,
    outranked: ({ line }) =>
      `Ninguna regla solo para esto puede imponerse a ${line === null ? 'la que lo impide' : `la línea ${line}`} en todos los rastreadores elegidos, y eliminarla cambiaría otras URL. Elige toda la carpeta o un solo rastreador.`,
    tangled: ({ agent, line }) =>
      line === null
        ? `Este cambio afectaría también a ${who(agent)}. Da a cada rastreador una línea User-agent sencilla o edita el texto a mano.`
        : `Los rastreadores no entienden igual la línea ${line}, así que este cambio afectaría también a ${who(agent)}. Corrígela antes: en Problemas verás cómo.`,
  },
  applied: 'Archivo actualizado.',
};
