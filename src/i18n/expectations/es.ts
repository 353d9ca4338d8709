import type { LineFault } from '../../site/checks/checksFile.ts';
import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');
const dates = new Intl.DateTimeFormat('es', { dateStyle: 'medium' });

const kinds: typeof en.kinds = {
  allowed: 'debe seguir abierta',
  blocked: 'debe estar bloqueada',
  indexable: 'debe ser indexable',
  noindex: 'debe quedar fuera de los buscadores',
};

const faults: Record<LineFault, string> = {
  kind: 'debe empezar por allowed, blocked, indexable o noindex',
  'no-crawler': 'antes de la URL va un rastreador, como Googlebot o *',
  'no-url': 'necesita un rastreador y una URL',
  url: 'su URL debe empezar por / o https://, y un patrón no puede llevar # ni "',
  'too-many-words': 'cada línea lleva un rastreador y una URL, con %20 en lugar de espacios',
  contradicts: 'contradice una línea anterior',
};

export const es: typeof en = {
  kinds,
  outcomes: { holds: 'Se cumple', fails: 'Falla', unverified: 'Sin verificar' },
  expects: (kind, agent) => `${kinds[kind]} para ${agent === '*' ? 'los demás rastreadores' : agent}`,
  date: (date) => dates.format(date),
  tally: ({ holds, fails, unverified }) =>
    [
      `${plural(holds, 'Cumple', 'Cumplen')} ${number(holds)} de ${number(holds + fails + unverified)} URL`,
      fails > 0 && count(fails, 'falla', 'fallan'),
      unverified > 0 && `${number(unverified)} sin verificar`,
    ]
      .filter(Boolean)
      .join(', '),
  proved: 'Demostrado para todas las URL posibles.',
  disproved: 'No se cumple para todas las URL posibles.',
  onlyKnown: 'Solo abarca las URL conocidas.',
  noneKnown: 'Solo abarca las URL conocidas, y no hay ninguna.',
  emptyList: 'Su lista no tiene páginas.',
  missingList: 'Su lista no está en este espacio de trabajo.',
  example: 'Es un ejemplo inventado.',
  found: {
    allowed: 'El robots.txt la permite.',
    blocked: 'El robots.txt la bloquea.',
    'blocked-live':
      'El robots.txt publicado la bloqueaba la última vez que se vio. Publica este archivo y vuelve a verificar.',
    'not-fetched': 'No se sabe qué responde la página.',
    'headers-unseen': 'No se han visto sus cabeceras, y alguna podría decir noindex.',
    'other-origin': 'Está en otro origen, al que no se aplica este robots.txt.',
  },
  hidesNoindex: 'El robots.txt la bloquea, así que el rastreador no puede ver un noindex.',
  noNoindex: 'La página carga sin noindex para este rastreador.',
  tooLarge: (name) => `${name} supera los 100 MB: es demasiado para un archivo de comprobaciones.`,
  noChecksIn: (name) => `${name} no tiene comprobaciones. Escribe una por línea, como «allowed Googlebot /».`,
  badLine: (line, text, fault) => `Línea ${line}, «${text}»: ${faults[fault]}.`,
  badAgent: (agent, meant) =>
    meant
      ? `«${agent}» no es un rastreador conocido, y el archivo no lo nombra. ¿Querías decir ${meant}?`
      : `«${agent}» no puede ser el nombre de un rastreador. Indica uno cada vez, como Googlebot.`,
  moreBadLines: (lines) => `… y ${count(lines, 'línea incorrecta más', 'líneas incorrectas más')}.`,
};
