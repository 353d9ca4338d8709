import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, list } = formatsFor('es');

const ORIGINS_NAMED = 4;

export const es: typeof en = {
  title: 'Abrir un sitio publicado',
  openedTitle: (host) => `Se ha abierto ${host}`,
  toEditor: 'Ir al editor',
  address: 'Dirección del sitio',
  fetch: 'Obtener',
  withSitemaps: 'Leer también sus sitemaps',
  intro:
    'Tu navegador pregunta directamente al sitio; Portero no tiene servidor. Muchos sitios no dejan que otra página los lea. En ese caso, usa una de las vías de abajo.',
  notASite: 'No parece la dirección de un sitio. Escribe una como www.tusitio.com.',
  fetchingRobots: 'Obteniendo robots.txt…',
  addressPlaceholder: 'www.tusitio.com',
  inFolder: (host, folder) =>
    `Las reglas serán para un sitio en ${folder}. El archivo va igualmente en ${host}/robots.txt: en una carpeta, los rastreadores lo ignoran.`,
  forbidden: (host) => `Tu navegador no deja que Portero lea ${host} por su cuenta. Es normal.`,
  lostTab: (host) =>
    `Portero no llega a tu pestaña de ${host}: puede que se haya recargado o cerrado. Vuelve a pulsar el marcador en el sitio: te devuelve a este trabajo.`,
  siteChanged: (host) => `Este espacio de trabajo es ahora de ${host}.`,
  otherWays: 'Deja que Portero lo obtenga por ti',
  byHand: {
    action: 'Pegar o soltar URL…',
    hint: 'La exportación de un rastreador trae también el estado y el noindex de cada página.',
  },
  withWork: 'Comparar con mi archivo',
  startsWith: {
    work: 'Has vuelto a tu espacio de trabajo de este sitio, con tus cambios como los dejaste.',
    file: 'Está abierto en un espacio de trabajo nuevo, con el archivo publicado como versión de referencia.',
    empty: 'El nuevo espacio de trabajo empieza con un archivo vacío, que tiene el mismo efecto.',
    unknown:
      'No se conocen las reglas del sitio. El nuevo espacio de trabajo empieza con un archivo vacío, así que sus veredictos no son los reales.',
  },
  sitemaps: 'Sitemaps',
  addByHand: 'Para añadir uno a mano, guárdalo desde su enlace y suelta el archivo en esta página.',
  bookmarklet: {
    title: 'Usa el marcador',
    how: 'Arrástralo a tu barra de marcadores y púlsalo en cualquier página del sitio. Trae el robots.txt y los enlaces y archivos de la página, te dice si Google puede renderizarla y permite a Portero rastrear todo el sitio.',
    name: 'Abrir en Portero',
    copy: 'Copiar su dirección',
    withoutDragging:
      'Funciona desde tus marcadores, en tu sitio. Si no puedes arrastrarlo, guarda cualquier página como marcador y sustituye su dirección por esta.',
    onSite: {
      waiting: 'Portero está leyendo robots.txt…',
      linkText: 'Abrir esta página en Portero',
      working: 'Portero está rastreando este sitio. No cierres esta pestaña.',
      stop: 'Detener',
      notASite: 'Ve primero a una página de tu sitio y pulsa allí este marcador.',
    },
  },
  command: {
    title: 'Ejecuta el comando',
    how: 'Con el paquete de Portero instalado, abre un editor que puede leer todo el sitio. Para llevarte tu trabajo, suelta allí su archivo de proyecto.',
  },
  paste: {
    open: (host) => `Abre ${host}/robots.txt`,
    inNewTab: 'en otra pestaña, y recárgala para ver lo último.',
    label: 'Copia todo su texto y pégalo aquí',
    refused:
      'Eso no es un robots.txt, que es texto simple con líneas como User-agent y Disallow. Si la pestaña muestra un error o una página web, el sitio no tiene archivo.',
    empty: 'Pega antes el texto del archivo.',
    noFileHint: '¿Ves «no encontrado» o una página web?',
    use: 'Usar este archivo',
    noFile: 'Mi sitio no tiene archivo',
  },
  rendering: {
    question: '¿Puede Google renderizar esta página?',
    answers: {
      yes: (_, judged) => [
        'Sí.',
        judged === 0
          ? 'Googlebot puede pedir la página, que no carga nada más de este sitio.'
          : `Googlebot puede pedir la página y lo que esta carga de este sitio (${count(judged, 'archivo', 'archivos')}).`,
      ],
      'no-images': (blocked) => [
        'Sí, pero le faltan imágenes.',
        `Googlebot no puede pedir ${number(blocked)} de ellas.`,
      ],
      partly: (blocked, judged) => [
        'No del todo.',
        `La página carga ${count(judged, 'archivo', 'archivos')} de este sitio y Googlebot no puede pedir ${number(blocked)}, así que quizá la vea rota o incompleta.`,
      ],
      no: () => ['No.', 'Googlebot no puede pedir la propia página.'],
    },
    unknown: 'No se puede saber sin el robots.txt del sitio.',
    kinds: {
      page: 'página',
      script: 'script',
      style: 'hoja de estilos',
      image: 'imagen',
      other: 'fuente, marco o datos',
    },
    otherOrigins: (origins) =>
      `También carga archivos de ${list(origins.length > ORIGINS_NAMED ? [...origins.slice(0, ORIGINS_NAMED), 'otros'] : origins)}. Cada sitio tiene su propio robots.txt, que no se ha comprobado.`,
  },
};
