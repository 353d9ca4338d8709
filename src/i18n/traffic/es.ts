import { formatsFor } from '../format.ts';
import type { en } from './en.ts';
import { figuresFor } from './figures.ts';

const { count, number } = formatsFor('es');
const { share, bytes, day, days } = figuresFor('es');

const RISKS: Readonly<Record<string, string>> = {
  '': 'Se desconoce el riesgo: sin clics ni sitemap, Portero no puede saber si estas URL traen visitas.',
  clicks:
    'Ninguna de las URL afectadas tiene clics ni parece un recurso. No se ha comprobado ningún sitemap.',
  sitemap:
    'Ninguna de las URL afectadas está en un sitemap ni parece un recurso. Se desconoce si alguna tiene clics.',
  'clicks,sitemap': 'Ninguna de las URL afectadas tiene clics, está en un sitemap ni parece un recurso.',
};

export const es: typeof en = {
  number,
  share,
  bytes,
  day,
  name: (agent) => (agent === '*' ? 'Bots sin nombre' : agent),
  summary: (requests, crawlers, period) =>
    `${count(requests, 'petición', 'peticiones')} de ${count(crawlers, 'rastreador', 'rastreadores')}${period ? `, ${days(period.firstDay, period.lastDay)}` : ''}`,
  turnedAway: ({ refused, allowed }) =>
    `el servidor respondió 401, 403 o 429 a ${number(refused)} de ${count(allowed, 'petición', 'peticiones')} que el archivo permite`,
  waste: {
    facet: 'Filtros',
    sorting: 'Ordenación',
    search: 'Resultados de búsqueda',
    session: 'Identificadores de sesión',
    calendar: 'Calendario',
    repeating: 'Carpetas repetidas',
    action: 'Enlaces que ejecutan acciones',
    endless: 'Muchas URL que no aportan nada',
  },
  evidence: (suggestion) =>
    `ahorra ${count(suggestion.requests, 'petición', 'peticiones')} de rastreadores${suggestion.bytes > 0 ? ` (${bytes(suggestion.bytes)})` : ''} a ${number(suggestion.urls)} URL`,
  risk: (checkedAgainst) => RISKS[checkedAgainst.join()] ?? '',
  nearlySafe: 'Casi sin riesgo: valora cada una',
  cost: ({ clicks, pagesWithClicks, inSitemap, doubt }) =>
    [
      clicks > 0 &&
        `También bloquea ${count(pagesWithClicks, 'página', 'páginas')} con ${count(clicks, 'clic', 'clics')}.`,
      inSitemap > 0 && `También bloquea ${number(inSitemap)} URL de tu sitemap.`,
      doubt === 'shape' && 'Comprueba antes que no son páginas de verdad: Portero solo se guía por su forma.',
      doubt === 'moved' &&
        'Casi todas responden con una redirección o un error. Si son URL antiguas, los rastreadores tienen que verlo.',
    ]
      .filter(Boolean)
      .join(' '),
  unrequested: ({ agent, count: missed, inSitemap }) => {
    const urls = `${number(inSitemap)} URL del sitemap`;
    if (missed === 0)
      return `${agent === '*' ? 'Los rastreadores pidieron' : `${agent} pidió`} todo: ${urls}.`;
    return `En este registro, ${agent === '*' ? 'ningún rastreador' : `${agent} nunca`} pidió ${number(missed)} de ${urls}.`;
  },
  rangesFault: (fault) =>
    fault.id === 'bad-range'
      ? `«${fault.value}» no es una dirección ni un rango como 192.0.2.0/24, así que no se ha usado nada del archivo.`
      : fault.id === 'broken-json'
        ? 'El JSON está dañado o incompleto. Vuelve a descargarlo.'
        : 'No contiene rangos de direcciones. Usa el archivo JSON que publica el operador del rastreador.',
};
