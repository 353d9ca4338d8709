import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, number } = formatsFor('es');

export const es: typeof en = {
  title: 'Qué hace este archivo',
  list,
  either: (items) => new Intl.ListFormat('es', { type: 'disjunction' }).format(items),
  access: { everything: 'Todo', some: 'Parte del sitio', nothing: 'Sin acceso', unknown: 'No se sabe' },
  purposes: {
    search: 'Buscadores',
    'ai-training': 'Entrenamiento de IA',
    'ai-search': 'Búsqueda con IA',
    'user-fetch': 'Asistentes de IA',
    ads: 'Anuncios',
    seo: 'Herramientas SEO',
    archive: 'Archivos web',
    preview: 'Vistas previas',
  },
  places: {
    pattern: (code) => code,
    home: () => 'la portada',
    page: (code) => `la página ${code}`,
    queries: () => 'las URL con parámetros',
    parameter: (code) => `las URL con ${code}`,
    endsWith: (code) => `las URL que acaban en ${code}`,
    contains: (code) => `las URL que contienen ${code}`,
  },

  all: 'Todos los rastreadores',
  rest: 'todos los demás',
  unreached: 'Rastreadores que ignoran *',
  aiSearch: 'búsqueda con IA',
  training: 'entrenamiento de IA',
  ai: 'rastreadores de IA',
  most: (purpose) => `${purpose} (la mayoría)`,
  some: (purpose) => `${purpose} (algunos)`,
  share: (purpose, { count: held, of }) => `${purpose} (${number(held)} de ${number(of)})`,
  more: (more) => (more === null ? 'más' : `${number(more)} más`),

  anywhere: 'Acceso a todo.',
  shutOut: 'Sin acceso.',
  unknown: 'No se sabe: las reglas se combinan de demasiadas formas para demostrar nada.',
  keptOut: (blocked) => `Sin acceso a ${blocked}.`,
  only: (allowed) => `Solo ${allowed}.`,
  stillKeptOut: (blocked) => `Aun ahí, sin acceso a ${blocked}.`,
  exceptions: (allowed, isOne) => `${isOne ? 'Excepción' : 'Excepciones'}: ${allowed}.`,
  unlisted: (open, blocked) =>
    `Con acceso a ${open}, por ejemplo, pero no a ${blocked}. El resto no se sabe: las reglas se combinan de demasiadas formas.`,
  unlikeGoogle: (path, allowed) => `A diferencia de Google, ${allowed ? 'con' : 'sin'} acceso a ${path}.`,
  otherReading: (path, allowed) =>
    `Lee las mismas reglas de otro modo: ${path}, por ejemplo, queda ${allowed ? 'abierta' : 'bloqueada'}.`,
  trainersLeft: (left) =>
    left === 1
      ? 'Otro rastreador de entrenamiento de IA sí entra.'
      : `Otros ${number(left)} rastreadores de entrenamiento de IA sí entran.`,
  trainersAmong: (held, of) => `Entre ellos, ${number(held)} de los ${number(of)} de entrenamiento de IA.`,
  addThem: (some, left) => (some < left ? `Añadir ${number(some)}` : left === 1 ? 'Añadirlo' : 'Añadirlos'),

  sitemaps: (sitemaps) =>
    sitemaps === 0 ? 'No indica ningún sitemap.' : `Indica ${count(sitemaps, 'sitemap', 'sitemaps')}.`,
  delay: (who, seconds) => `Pide a ${who} una espera de ${seconds.join(' a ')}\u00a0s entre peticiones.`,
  others: 'otros',
  signals: (signals) => `Señales: ${signals}.`,
  cutAt: (line) => `Demasiado grande: los rastreadores dejan de leer en la línea ${number(line)}.`,

  blockedShare: (blocked, urls) => `${number(blocked)} de ${number(urls)} URL sin acceso`,
  showMore: (crawlers) => count(crawlers, 'rastreador más', 'rastreadores más'),
  showFewer: 'Ver menos',
  seeSite: 'Ver el sitio como lo ven',

  headings: ['Sitio', 'Buscadores', 'Entrenamiento de IA', 'Problemas', 'Igual que'],
  trainingShutOut: (shutOut, of) => `${number(shutOut)} de ${number(of)} sin acceso`,
  notRead: (reason) => `Sin leer: ${reason}`,
  problemCounts: (errors, warnings) =>
    [errors > 0 && count(errors, 'error', 'errores'), warnings > 0 && count(warnings, 'aviso', 'avisos')]
      .filter(Boolean)
      .join(', ') || 'Ninguno',
  usage: 'overview necesita un robots.txt: portero overview ROBOTS...',
};
