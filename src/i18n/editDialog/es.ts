import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');

const who = (agent: string | null): string =>
  agent === null || agent === '*' ? 'otros rastreadores' : agent;

export const es: typeof en = {
  result: 'Resultado',
  refusal: {
    'no-token': ({ agent }) =>
      `Ninguna línea User-agent puede nombrar solo a ${who(agent)}. Elige todos los rastreadores.`,
    'robots-txt': () =>
      'Los rastreadores siempre pueden descargar /robots.txt, así que ninguna regla puede bloquearlo.',
    'too-large': () =>
      'El archivo superaría los 500 KiB, donde los rastreadores dejan de leer, y se perderían reglas. Bloquea carpetas o marca los documentos sueltos con noindex desde Quitar de los buscadores.',
    'too-long': ({ agent }) => `La regla sería demasiado larga para ${who(agent)}. Elige su carpeta.`,
    'too-many-rules': ({ agent }) =>
      `Harían falta cientos de reglas para imponerse a las actuales${agent ? ` en el caso de ${who(agent)}` : ''}. Elige algo más concreto o menos rastreadores.`,
    'too-intricate': () =>
      'Este cambio combina tantos rastreadores, patrones y reglas que no se puede comprobar para todos. Elige menos rastreadores o patrones, o edita el texto.',
    outranked: ({ line }) =>
      `Ninguna regla solo para esto puede imponerse a ${line === null ? 'la que lo impide' : `la línea ${line}`} en todos los rastreadores elegidos, y eliminarla cambiaría otras URL. Elige toda la carpeta o un solo rastreador.`,
    'changes-more': ({ agent, line }) =>
      line === null
        ? `Este cambio afectaría también a ${who(agent)}. Da a cada rastreador una línea User-agent sencilla o edita el texto a mano.`
        : `Los rastreadores no entienden igual la línea ${line}, así que este cambio afectaría también a ${who(agent)}. Corrígela antes: en Problemas verás cómo.`,
  },
  cost: {
    clicks: (pages, clicks) =>
      `Se ${plural(pages, 'bloquea', 'bloquean')} ${count(pages, 'página', 'páginas')} con ${count(clicks, 'clic', 'clics')}:`,
    sitemap: (urls) => `Se ${plural(urls, 'bloquea', 'bloquean')} ${number(urls)} URL de tu sitemap:`,
    andMore: (more) => `y ${number(more)} más`,
    check: 'Falla una comprobación:',
    keepOpen: (pages, isAll) =>
      pages === 1
        ? 'Mantener abierta la página con clics'
        : `Mantener abiertas las ${number(pages)} páginas con ${isAll ? '' : 'más '}clics`,
  },
  fix: {
    title: 'Esta corrección tiene un coste',
    intro: (problem) => `Corrige «${problem}». Comprueba que quieres también el resto de sus efectos.`,
  },
  applied: 'Archivo actualizado.',
};
