import { CHALLENGE, STUB } from '../../site/pages/pageFacts.ts';
import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, plural } = formatsFor('es');
const dates = new Intl.DateTimeFormat('es', { dateStyle: 'medium', timeStyle: 'short' });

const USES = {
  rendering: 'para renderizarse',
  favicon: 'como icono en los resultados',
  preview: 'para la vista previa de sus enlaces',
};

export const es: typeof en = {
  error: (status) => `Responde con un error (HTTP ${status}).`,
  redirect: (status, target) => `Redirige${status ? ` (HTTP ${status})` : ''}${target && ` a ${target}`}.`,
  refresh: (target) => `Un refresh o un script la redirige a ${target}.`,
  noindex: ({ via, agent, rule }) =>
    `Su ${via === 'meta' ? 'etiqueta meta robots' : 'cabecera X-Robots-Tag'} dice «${rule}»${agent === '*' ? '' : ` a ${agent}`}.`,
  canonical: (target) => `Señala ${target ?? 'otra página'} como su URL canónica.`,
  empty: (status) => `Responde con una página vacía (HTTP ${status}), que Google trata como un error.`,
  unanswered: (status) =>
    `${
      status === CHALLENGE
        ? 'El sitio envió un desafío antibots en su lugar'
        : status === STUB
          ? 'El sitio envió una página web en lugar de este documento'
          : 'La última comprobación no obtuvo su respuesta'
    }, así que solo se ha consultado robots.txt.`,
  clear: 'La página carga, sin noindex para este rastreador y sin otra URL canónica.',
  neverSeen: 'El rastreador no puede verlo mientras la página esté bloqueada.',
  headersUnseen: 'No se vieron sus cabeceras, y alguna podría decir más.',
  looksEmpty: 'Parece vacía sin scripts. Portero no los ejecuta, y podrían añadir un noindex o una canónica.',
  source: (name, isLive, date) =>
    `Según ${isLive ? `la visita de Portero a ${name}` : name}${date === null ? '' : `, ${dates.format(date)}`}.`,
  logSource: (name) => `Según ${name}, donde ninguna petición encontró la página.`,
  undatedSource: (name, added) =>
    `Según ${name}, que no indica fecha. Lo añadiste el ${dates.format(added)}.`,
  onlyRobots: 'Solo se ha consultado robots.txt.',
  unchecked: 'Esta URL no se ha comprobado, así que solo se ha consultado robots.txt.',
  learnMore: 'Para conocer su estado, su noindex y su canónica,',
  crawl: 'rastrea el sitio',
  or: 'o',
  addExport: 'añade un rastreo o la carpeta del sitio',
  neededFor: (use, pages, examples) =>
    `${count(pages, 'página', 'páginas')} lo ${plural(pages, 'necesita', 'necesitan')} ${USES[use]}: ${list(pages > examples.length ? [...examples, 'otras'] : examples)}.`,
};
