import { es as crawl } from '../crawl/es.ts';
import { formatsFor } from '../format.ts';
import { es as importing } from '../import/es.ts';
import { es as live } from '../live/es.ts';
import type { en } from './en.ts';

const { count, plural, some } = formatsFor('es');

export const es: typeof en = {
  title: 'No se ha comprobado todo',
  gaps: {
    'robots-not-seen': ({ name, status }) =>
      `${name} no ha dado un robots.txt${status === null ? '' : ` (HTTP ${status})`}, así que no se han visto las reglas del sitio.`,
    'not-robots-txt': ({ name }) =>
      `${name} es una plantilla, un programa o una página web, no el robots.txt que reciben los rastreadores. Comprueba el archivo que el sitio sirve o genera.`,
    'sitemap-failed': ({ url, reason, status }) => `${url}: ${live.sitemapFailures[reason](status)}.`,
    'sitemaps-missing': ({ source, urls }) =>
      `${source} lista ${count(urls.length, 'sitemap', 'sitemaps')} sin leer: ${some(urls)}`,
    'sitemaps-unread': ({ count: unread, limits }) => live.limited(unread, limits),
    'cut-off': ({ source }) => `${source} está cortado, así que faltan las URL posteriores al corte.`,
    'crawl-ended': ({ end, waiting }) =>
      `El rastreo no ha terminado. ${crawl.ends[end]}${waiting > 0 ? ` ${crawl.left(waiting)}` : ''}`,
    'pages-not-fetched': ({ count: pages }) =>
      `${count(pages, 'página no ha dado', 'páginas no han dado')} una respuesta legible.`,
    'list-missing': ({ source }) => `Falta la lista ${source}, así que su comprobación no se ha hecho.`,
    'log-lacks': ({ source, field }) => `${source}: ${importing.logGap[field]}`,
    'other-origin': ({ source, origin }) =>
      `${source} es de ${origin}, que este archivo no evalúa, así que las sugerencias no se han contrastado con él. Si es el mismo sitio, incluye ese origen.`,
    'crawlers-left-out': ({ count: agents }) =>
      `Tus URL no se han evaluado para ${count(agents, 'rastreador más', 'rastreadores más')}: el archivo da reglas propias y extensas a demasiados.`,
    undecided: ({ agents }) =>
      `Para ${plural(agents.length, 'este rastreador', 'estos rastreadores')}, las reglas se combinan de demasiadas formas para probarlas todas: ${some(agents)}`,
  },
};
