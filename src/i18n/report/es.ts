import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');
const moments = new Intl.DateTimeFormat('es', { dateStyle: 'long', timeStyle: 'long' });
const moment = (date: number) => moments.format(date);
const judge = (hasBaseline: boolean) => (hasBaseline ? 'la versión de referencia' : 'este archivo');

export const es: typeof en = {
  fileName: 'informe-robots',
  preparing: 'Preparando el informe…',
  cannotWrite: (path, code) =>
    `No se puede escribir el informe en ${path}: ${{ ENOENT: 'la carpeta no existe', EISDIR: 'es una carpeta', EACCES: 'permiso denegado' }[code] ?? code}.`,
  notAReport: (path) =>
    `${path} ya existe y no acaba en .html, así que no se ha tocado. Da a --report otro nombre, como informe.html.`,
  needsFile: '--report recibe el nombre de un archivo, como informe.html.',

  title: 'Informe de robots.txt',
  titles: {
    summary: 'Resumen',
    problems: 'Problemas',
    changes: 'Qué cambia respecto a la versión de referencia',
    checks: 'Comprobaciones',
    answers: 'URL probadas',
    traffic: 'Tráfico de rastreadores',
    diff: 'Cambios en el texto',
  },
  date: 'Fecha',
  moment,
  file: 'Archivo',
  baseline: 'Versión de referencia',
  inEditor: 'robots.txt, tal como está en el editor',
  earlierVersion: 'La versión desde la que se miden los cambios',
  noFile: 'el sitio no sirvió ningún robots.txt',
  footer:
    'Hecho con Portero. Un robots.txt es una petición a los rastreadores y no impide a nadie abrir una página. Cada huella es la del archivo en UTF-8, sin marca de orden de bytes.',
  leftOut: (shown, total) =>
    `Se ${plural(shown, 'muestra', 'muestran')} ${number(shown)} de ${number(total)}.`,

  line: 'Línea',
  cases: (cases) => count(cases, 'caso', 'casos'),
  moreKinds: (kinds) => `${count(kinds, 'tipo más', 'tipos más')} de error o aviso, en Problemas.`,
  muted: (problems) =>
    `Hay ${count(problems, 'problema silenciado', 'problemas silenciados')} en el proyecto, que no se ${plural(problems, 'muestra', 'muestran')}.`,
  noProblems: 'No se han encontrado errores ni avisos en el archivo.',

  clicks: 'Clics',
  requests: 'Peticiones',
  hits: 'Visitas',
  shift: (urls, allowed, { clicks, hits, requests }) => {
    const figures = [
      ...(clicks === undefined ? [] : [count(clicks, 'clic', 'clics')]),
      ...(hits === undefined ? [] : [count(hits, 'visita', 'visitas')]),
      ...(requests === undefined ? [] : [count(requests, 'petición', 'peticiones')]),
    ].join(' y ');
    const what = allowed
      ? count(urls, 'URL pasa a estar abierta', 'URL pasan a estar abiertas')
      : count(urls, 'URL pasa a estar bloqueada', 'URL pasan a estar bloqueadas');
    return `${what}${figures && `, con ${figures}`}`;
  },
  aboutClicks:
    'Los clics vienen de los resultados de búsqueda, así que solo peligran si se bloquea a un buscador.',
  losesNoClicks: 'No se bloquea para Google ni para Bing ninguna página con clics.',
  losesClicks: (pages, clicks) =>
    `El cambio bloquea ${count(pages, 'página', 'páginas')} con ${count(clicks, 'clic', 'clics')} desde buscadores.`,
  urlsChange: (changed, urls) =>
    `En total, el cambio bloquea o abre ${number(changed)} de ${count(urls, 'URL conocida', 'URL conocidas')}, para al menos un rastreador.`,
  noneChange: (urls) => `No se bloquea ni se abre ninguna URL conocida, de un total de ${number(urls)}.`,
  verdictsChange: (names) => `El cambio bloquea o abre algunas URL para ${names}.`,
  undecided:
    'No se ha encontrado ninguna URL que se bloquee o se abra, pero no se ha podido demostrar que no la haya.',
  same: 'Demostrado: no se bloquea ni se abre ninguna URL, para ningún rastreador.',
  sameFor: (names) => `Demostrado: no se bloquea ni se abre ninguna URL para ${names}.`,
  saves: (requests) =>
    `El cambio habría prohibido ${number(requests)} de las peticiones de rastreadores del registro.`,
  letsIn: (requests) =>
    `El cambio permite ${count(requests, 'petición que estaba prohibida', 'peticiones que estaban prohibidas')}.`,
  anonymousHits:
    'Estas peticiones son las de todos los visitantes, porque el registro no dice quién las hizo.',
  recordsChange: (fields) => `Hay cambios en ${fields}.`,

  checks: (holds, fails, unverified) =>
    `${[
      `Se ${plural(holds, 'cumple', 'cumplen')} ${number(holds)} de ${count(holds + fails + unverified, 'comprobación', 'comprobaciones')}`,
      fails > 0 && count(fails, 'falla', 'fallan'),
      unverified > 0 && `${number(unverified)} sin verificar`,
    ]
      .filter(Boolean)
      .join(', ')}.`,
  aboutChecks: (hasNoindex) =>
    `Una comprobación dice qué se espera de unas URL. La que está sin verificar no se da por cumplida.${hasNoindex ? ' Una página queda fuera de los buscadores cuando indica noindex y robots.txt deja que el rastreador lo lea. El buscador la retira en su próxima visita; este informe no consulta sus resultados.' : ''}`,
  list: (name) => `La lista «${name}»`,
  listDate: (date) => `Lista con fecha de ${date}.`,
  singleUrls: 'URL sueltas',
  allOn: (origin) => `Las URL son de ${origin}.`,
  seen: (name, isLive, date) =>
    `Datos de ${isLive ? `la visita de Portero a ${name}` : name}${date === null ? '' : `, ${moment(date)}`}.`,
  reference: 'Referencia',
  result: 'Resultado',
  evidence: 'Evidencia',

  otherOrigin: 'Otro origen',
  answers: (blocked, total) =>
    `robots.txt bloquea al rastreador en ${number(blocked)} de ${count(total, 'prueba', 'pruebas')} de URL.`,

  crawler: 'Rastreador',
  share: 'Cuota',
  forbidden: 'Prohibidas',
  forged: 'Falsas',
  data: 'Datos',
  identity: 'Identidad',
  identities: { claimed: 'Declarada', verified: 'Verificada', hidden: 'No comprobable' },
  logShows: (summary) => `El registro muestra ${summary}`,
  forbiddenRequests: (requests, hasBaseline, since) =>
    `Los rastreadores hicieron ${count(requests, 'petición', 'peticiones')} que ${judge(hasBaseline)} prohíbe${since && `, contando desde el ${since}, cuando se publicó`}.`,
  forgedRequests: (requests) =>
    `${count(requests, 'petición usó', 'peticiones usaron')} el nombre de un rastreador desde una dirección que su operador no publica.`,
  aboutTraffic: (hasBaseline, since) =>
    `Una petición prohibida es la que ${judge(hasBaseline)} bloquea para ese rastreador. ${since ? `Solo se cuentan desde el ${since}, cuando se publicó.` : 'Solo incumplió las reglas si ya estaban publicadas.'} Cualquiera puede usar el nombre de un rastreador; uno verificado llegó desde las direcciones de su operador.`,
  suggestions: 'Rastreo que se podría ahorrar',
  aboutEdits:
    'Cada ahorro se mide con las líneas indicadas añadidas (+) o quitadas (-), tras los cambios anteriores.',
  unrequested: 'URL del sitemap que nunca se pidieron',
};
