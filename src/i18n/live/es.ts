import type { Pause } from '../../live/pace.ts';
import type { Limit } from '../../live/sitemaps.ts';
import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, list } = formatsFor('es');

const OPEN = 'Los rastreadores entienden que no hay restricciones: pueden pedir cualquier URL.';
const GOOGLE_WAITS =
  'Google deja de rastrear 12 horas y después usa su última copia válida hasta 30 días; si no tiene ninguna, rastrea sin restricciones.';
const CLOSED = `Mientras dure, los rastreadores deben dar por bloqueado todo el sitio. ${GOOGLE_WAITS}`;
const CLOSED_IF_SO = `Si los rastreadores tampoco reciben respuesta, deben dar por bloqueado todo el sitio. ${GOOGLE_WAITS}`;

const limits: Record<Limit, string> = {
  time: 'tiempo',
  size: 'tamaño total',
  depth: 'índices anidados',
  sitemaps: 'número de sitemaps',
  urls: 'número de URL',
  busy: 'espera a un sitio ocupado',
};

export const paused = (pause?: Pause | null) =>
  pause
    ? `. ${pause.cause === 'busy' ? 'El sitio está ocupado' : 'El sitio fija un Crawl-delay'}: pausa de ${pause.seconds} s`
    : '';

export const es: typeof en = {
  outcomes: {
    rules: ({ status }) => [
      `El sitio sirve su robots.txt (HTTP ${status}).`,
      'Los rastreadores siguen sus reglas.',
    ],
    page: ({ status }) => [
      `El sitio responde con una página web, no con un robots.txt (HTTP ${status}).`,
      'Los rastreadores no encuentran reglas en ella, así que pueden pedir cualquier URL. La página no se ha cargado.',
    ],
    'page-with-rules': ({ status }) => [
      `El sitio responde con una página web que contiene reglas (HTTP ${status}).`,
      'Los rastreadores se saltan el código y obedecen las líneas que parecen reglas. La página no se ha cargado: guárdala y ábrela como archivo para ver cuáles son, y sirve texto sin formato en su lugar.',
    ],
    binary: ({ status }) => [
      `El sitio responde con datos binarios, no con un robots.txt (HTTP ${status}).`,
      'Es poco probable que los rastreadores encuentren reglas ahí. Sirve texto sin formato en su lugar.',
    ],
    'too-large': () => [
      'El archivo es demasiado grande para abrirlo.',
      'Google solo lee los primeros 500 KiB, y ante un archivo así Yandex entiende que no hay restricciones.',
    ],
    'not-found': ({ status }) => [`El sitio no tiene robots.txt (HTTP ${status}).`, OPEN],
    'client-error': ({ status }) => [
      `El sitio se niega a servir su robots.txt (HTTP ${status}).`,
      `${OPEN} Si un cortafuegos ha rechazado solo esta petición, puede que ellos sí vean un archivo.`,
    ],
    'rate-limited': () => [
      'El sitio responde «demasiadas peticiones» (HTTP 429).',
      `${GOOGLE_WAITS} Otros rastreadores pueden entender que no hay restricciones. Inténtalo más tarde.`,
    ],
    'server-error': ({ status }) => [
      `El sitio responde con un error del servidor (HTTP ${status}).`,
      `${CLOSED} Yandex entiende que no hay restricciones.`,
    ],
    'too-many-redirects': () => [
      'La petición se redirige más de cinco veces, o en bucle.',
      'Los rastreadores pueden desistir tras cinco, como hace Google, y pedir cualquier URL como si no hubiera archivo.',
    ],
    'bad-redirect': ({ status }) => [
      `El sitio responde con una redirección que no lleva a ninguna parte (HTTP ${status}).`,
      'Los rastreadores no reciben ningún archivo, así que lo normal es que pidan cualquier URL.',
    ],
    timeout: () => ['El sitio no ha respondido a tiempo.', CLOSED_IF_SO],
    unreachable: ({ cause, status }) =>
      status === null
        ? [
            `No se ha podido conectar con el sitio${cause && ` (${cause})`}.`,
            `Revisa la dirección y tu conexión.${cause ? '' : ' El navegador también puede bloquear una petición sin avisar.'} ${CLOSED_IF_SO}`,
          ]
        : [
            `La respuesta del sitio ha llegado cortada o dañada${cause && ` (${cause})`}, así que no se conocen sus reglas.`,
            'Vuelve a intentarlo. Si se repite, revisa el servidor y su compresión: los rastreadores reciben la misma respuesta rota.',
          ],
    'browser-forbids': () => [
      'Tu navegador no deja que esta página lea el robots.txt de ese sitio.',
      'Es un límite de los navegadores, no un fallo del sitio. No afecta a los rastreadores.',
    ],
    'browser-lost-redirect': () => [
      'La petición se redirige y tu navegador no ha podido seguirla.',
      'O lleva a un sitio que esta página no puede leer, o entra en bucle. Los rastreadores siguen cinco redirecciones, a cualquier sitio; después pueden pedir cualquier URL.',
    ],
  },
  redirected: (redirects, url) =>
    `Tras ${count(redirects, 'redirección', 'redirecciones')}, la respuesta ha llegado de ${url}. Los rastreadores siguen hasta cinco y aplican el resultado al sitio al que preguntaron primero.`,
  redirectedUnseen: (url) =>
    `La petición se ha redirigido a ${url}. Tu navegador no dice cuántas veces; los rastreadores pueden desistir tras cinco.`,
  listRedirected: (url) => `redirige a otro origen: la lista viene de ${url}`,
  moved: (origin) => `Si las páginas del sitio están en ${origin}, usa mejor esa dirección.`,
  wrongType: (type) => `Se sirve como ${type}. El estándar pide text/plain.`,
  not200: 'Con cualquier estado distinto de 200, Yandex entiende que no hay restricciones.',
  sitemapFailures: {
    'other-host': () => 'está en otro dominio, así que no se ha pedido',
    'http-error': (status) => `HTTP ${status}`,
    'not-a-sitemap': () => 'no es un sitemap legible',
    'cut-off': () => 'está cortado: faltan las URL posteriores al corte',
    timeout: () => 'no ha respondido a tiempo',
    unreachable: (status) =>
      status === null ? 'no se ha podido conectar' : 'la respuesta ha llegado cortada o dañada',
    'too-many-redirects': () => 'demasiadas redirecciones',
    'bad-redirect': () => 'una redirección que no lleva a ninguna parte',
    'too-large': () => 'demasiado grande',
    'browser-forbids': () => 'tu navegador no deja que esta página lo lea',
    'browser-lost-redirect': () => 'una redirección que tu navegador no ha podido seguir',
  },
  progress: ({ done, known, urls, pause }) =>
    `Leyendo sitemaps: ${number(done)} de ${number(known)}, ${count(urls, 'URL', 'URL')}${paused(pause)}`,
  sitemapsRead: (sitemaps, urls) =>
    sitemaps === 0
      ? 'No se ha leído ningún sitemap.'
      : `${count(sitemaps, 'sitemap leído', 'sitemaps leídos')}, con ${count(urls, 'URL', 'URL')}.`,
  limited: (unread, reached) =>
    `El límite de ${list(reached.map((limit) => limits[limit]))} ha dejado ${count(unread, 'sitemap', 'sitemaps')} sin leer.`,
};
