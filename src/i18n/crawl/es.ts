import { formatsFor } from '../format.ts';
import { paused } from '../live/es.ts';
import type { en } from './en.ts';

const { count, number, plural } = formatsFor('es');
const pages = (value: number) => count(value, 'página', 'páginas');
const urls = (value: number) => `${number(value)} URL`;

export const es: typeof en = {
  progress: ({ fetched, waiting, pause }) =>
    `${count(fetched, 'página comprobada', 'páginas comprobadas')}, ${number(waiting)} en espera${paused(pause)}`,
  checked: (fetched, host) => `El rastreo de ${host} ha comprobado ${pages(fetched)}.`,
  ends: {
    stopped: 'Se ha detenido antes de terminar.',
    'max-pages': 'Ha llegado al límite de páginas.',
    time: 'Ha llegado a su límite de tiempo.',
    busy: 'Se ha detenido porque el sitio dijo que estaba ocupado (HTTP 429 o 503).',
    unreachable: 'Se ha detenido porque el sitio no respondía.',
    'no-robots': 'No se pudo leer el robots.txt del sitio, así que no se sabe qué páginas se pueden pedir.',
  },
  left: (waiting) => `${plural(waiting, 'Queda', 'Quedan')} ${urls(waiting)} sin comprobar.`,
  movedTo: (origin) => `La página de inicio redirige a ${origin}, que es otro sitio. Rastrea esa dirección.`,
  remarks: {
    blocked: (value) =>
      `${urls(value)} sin pedir, porque el robots.txt del sitio ${plural(value, 'la', 'las')} bloquea`,
    action: (value) =>
      `${urls(value)} sin pedir, porque ${plural(value, 'podría', 'podrían')} cambiar algo, como cerrar la sesión o llenar un carrito`,
    nofollow: (value) =>
      `${urls(value)} sin pedir, porque un rastreo con credenciales no sigue enlaces nofollow`,
    challenge: (value) =>
      `${urls(value)} sin comprobar, porque el sitio respondió con un desafío antibots. Deja pasar a Portero en su cortafuegos`,
    stub: (value) => `${urls(value)} sin comprobar, porque llegó una página web en lugar del documento`,
    endless: (value) =>
      `${count(value, 'enlace', 'enlaces')} sin seguir, porque la serie parece no tener fin, como en un calendario o unos filtros`,
    'looks-empty': (value) =>
      `${pages(value)} ${plural(value, 'parece vacía', 'parecen vacías')} sin scripts. Portero no los ejecuta, así que no ve los enlaces, el noindex ni la canónica que añadan`,
    'headers-unseen': (value) =>
      `${pages(value)} cuyas cabeceras ocultó el navegador. No se habrá visto un noindex o una canónica enviados ahí; el marcador y el comando sí las leen`,
    timeout: (value) => `${urls(value)} sin respuesta a tiempo`,
    unreachable: (value) => `${urls(value)} sin una respuesta que se pudiera leer`,
  },

  title: 'Rastrear el sitio',
  intro:
    'Portero parte de esta dirección, los sitemaps y las URL que hayas añadido, sigue los enlaces y lee el estado, el noindex y la canónica de cada página. Va con calma y no envía cookies.',
  throughTab: (host) =>
    `Tu pestaña de ${host} está pidiendo las páginas. Déjala abierta hasta que termine el rastreo.`,
  maxPages: 'Máximo de páginas',
  badMaxPages: (most) => `Escribe un número entero entre 1 y ${number(most)}.`,
  includeBlocked: 'Pedir también las páginas que bloquea robots.txt',
  includeBlockedHint: 'Solo en tu propio sitio. Así se descubre un noindex oculto tras un Disallow.',
  start: 'Empezar el rastreo',
  stop: 'Detener y conservar lo leído',
  again: 'Rastrear de nuevo',
  starting: 'Leyendo robots.txt…',
  tabClosed: 'La pestaña del sitio se ha cerrado o ha dejado de pedir páginas.',
  offer: 'Encuentra sus páginas y cuáles se pueden indexar.',
  cutOff:
    'Portero no llega a la pestaña del sitio: se ha cerrado, la política de seguridad del sitio las separa o el marcador es antiguo. Por eso solo tiene esta página. El comando puede rastrear el resto:',
  nothingChecked: 'Se ha detenido antes de comprobar ninguna página.',
};
