import { formatsFor } from '../../format.ts';
import type { en } from './en.ts';

const { count, number, list, plural } = formatsFor('es');
const requests = (value: number): string => count(value, 'petición', 'peticiones');

export const es: typeof en = {
  parts: {
    suggestions: 'Sugerencias',
    visitors: 'Quién rastrea',
    unrequested: 'Nunca pedidas',
    parameters: 'Parámetros',
  },
  noLog:
    'El registro de accesos de tu servidor muestra qué rastreadores vienen de verdad y qué peticiones se malgastan.',
  addLog: 'Añadir un registro',

  caption: 'Rastreadores de tus registros',
  headings: {
    crawler: 'Dice ser',
    purpose: 'Finalidad',
    requests: 'Peticiones',
    byDay: 'Por día',
    bytes: 'Bytes',
    lastSeen: 'Última vez',
    forbidden: 'Prohibidas ahora',
    stopped: 'Con tus cambios',
    actions: 'Acciones',
  },
  noCrawlers: 'En tus registros no hay peticiones de rastreadores a este sitio.',
  verified: 'verificado',
  partlyVerified: (verified) => `${count(verified, 'verificada', 'verificadas')}; el resto, tras un proxy`,
  forged: (forged) => `${count(forged, 'suplantación contada', 'suplantaciones contadas')} aparte`,
  lastSeen: (day) => `visto el ${day}`,
  ignoresFile: 'se sabe que ignora el archivo',
  plot: (most, daysAStep) =>
    `Como mucho, ${requests(most)} en ${daysAStep === 1 ? 'un día' : `${number(daysAStep)} días`}`,
  showUrls: (name) => `Ver las URL que pidió ${name}`,
  showStopped: (stopped, name) => `${requests(stopped)}: ver lo que el borrador bloquea para ${name}`,
  actionsFor: (name) => `Acciones para ${name}`,
  block: (name) => `Bloquear a ${name} en robots.txt…`,
  refuse: (name) => `Rechazar a ${name} en el servidor…`,
  liveSince: 'El archivo vigente rige desde',
  liveHint:
    'El archivo vigente es la versión de referencia de Cambios. Sin fecha, se entiende que rige en todo el registro.',
  checkIdentities: 'Comprobar quiénes son…',
  refuseSome: 'Rechazar en el servidor…',

  seeVisitors: 'Ver quién rastrea',

  lost: {
    title: (pages, clicks) =>
      `${plural(pages, 'Se bloquea', 'Se bloquean')} ${count(pages, 'página', 'páginas')} con ${count(clicks, 'clic', 'clics')}`,
    hint: 'Google o Bing dejarán de leer lo que bloquees, y bajará su tráfico de búsqueda.',
    clicks: (clicks) => count(clicks, 'clic', 'clics'),
    unlisted: (pages) => `… y ${number(pages)} más`,
  },

  identities: {
    title: 'Comprobar quiénes son los rastreadores',
    intro:
      'Cualquiera puede usar el nombre de un rastreador. Descarga las direcciones que publica su operador y añade el archivo: las peticiones que vengan de otro sitio se contarán aparte, como suplantaciones. Las direcciones cambian, así que comprueba un registro reciente.',
    none: 'Portero no conoce direcciones publicadas para los rastreadores de tus registros.',
    download: (operator) => `Archivo de ${operator}`,
    add: 'Añadir el archivo…',
    addFor: (name) => `Añadir el archivo de ${name}`,
    result: (verified, forged) =>
      `${count(verified, 'petición verificada', 'peticiones verificadas')}, ${count(forged, 'falsa', 'falsas')}`,
    whose: (file) => `¿De quién son las direcciones de ${file}?`,
    choose: 'Elige un rastreador',
    kept: 'Portero no guarda direcciones. Las comprueba mientras lee un registro, y solo conserva estos archivos hasta que cierres o recargues la página.',
    rereading: (log) => `Leyendo ${log} y comprobando sus direcciones…`,
    addAgain: (logs) =>
      `Portero no guarda la dirección de ningún visitante, así que no puede comprobar ${list(logs)} después. Vuelve a añadir ahora ${plural(logs.length, 'ese registro', 'esos registros')}: las peticiones no se contarán dos veces.`,
    addLog: 'Las direcciones están listas. Añade un registro y se comprobarán con ellas sus rastreadores.',
    addUrls: 'Añadir el registro',
  },

  suggestions: {
    none: 'Nada que sugerir: los rastreadores gastan poco en filtros, ordenaciones, búsquedas o URL sin fin que se puedan bloquear sin riesgo.',
    evidence: (evidence, share) => `Bloquearlo ${evidence}: el ${share} del rastreo.`,
    example: 'Por ejemplo,',
    preview: 'Bloquear…',
    previewOne: (subject) => `Bloquear ${subject}…`,
    previewAll: (suggestions) => `Bloquear las ${number(suggestions)}…`,
    addEvidence: 'Añadir un sitemap o una exportación de Search Console',
    title: 'Bloquear aquello en lo que se malgasta el rastreo',
  },

  parameters: {
    caption: 'Parámetros de tus URL',
    none: 'Ninguna de tus URL tiene parámetros.',
    name: 'Parámetro',
    urls: 'URL',
    requests: 'Peticiones de rastreadores',
    clicks: 'Clics',
    blocked: (crawler) => `Bloqueadas para ${crawler}`,
    hint: 'Marca los parámetros que quieras bloquear.',
    block: (ticked) => `Bloquear ${count(ticked, 'parámetro', 'parámetros')}…`,
    title: 'Bloquear parámetros',
    where: 'Dónde',
    wholeSite: 'En todo el sitio',
    inFolder: 'En una carpeta',
    folder: 'Carpeta',
    badFolder: 'Escribe una carpeta de tu sitio, como /tienda/.',
    byPrefix: (prefix) => `Todos los parámetros que empiecen por ${prefix}`,
    byName: 'Estos parámetros, en todas las posiciones y grafías que usan tus URL',
  },

  blockTitle: (name) => `Bloquear a ${name}`,
  blockIntro: (name) =>
    `Pide a ${name} que no entre en ninguna parte del sitio. Los demás rastreadores conservan sus reglas.`,
  forEveryCrawler: 'Deja a todos los rastreadores fuera de URL como estas:',
  losesSearch: (engines) =>
    `${list(engines)} ${plural(engines.length, 'es el rastreador de un buscador', 'son rastreadores de buscadores')}. Si ${plural(engines.length, 'lo', 'los')} dejas fuera, tus páginas saldrán de esos resultados de búsqueda.`,
  disobeys: (name) => `Puede que ${name} no obedezca robots.txt. Tu servidor sí puede rechazarlo.`,

  refusing: {
    title: 'Rechazar rastreadores en el servidor',
    intro:
      'robots.txt solo pide. Esta regla responde 403 a los rastreadores que elijas, y deja abierto /robots.txt para que puedan leerlo. Se guía por el nombre que dan, así que no frena al que se hace pasar por un navegador.',
    crawlers: 'Rastreadores que rechazar',
    remove: (name) => `No rechazar a ${name}`,
    add: 'Añadir un rastreador',
    empty: 'Elige al menos un rastreador que envíe su propio nombre.',
    server: 'Tu servidor',
    servers: { nginx: 'nginx', apache: 'Apache', caddy: 'Caddy', cloudflare: 'Cloudflare' },
    where: {
      nginx: 'Ponlo al principio del bloque server del sitio y recarga nginx.',
      apache:
        'Ponlo en el host virtual del sitio, o en el archivo .htaccess de su carpeta raíz. Requiere Apache 2.4.',
      caddy: 'Ponlo en el bloque del sitio del Caddyfile, antes de cualquier otro handle, y recarga Caddy.',
      cloudflare:
        'Crea una regla de seguridad personalizada con la acción Bloquear y pega esto como su expresión. Busca partes de la cabecera, así que puede alcanzar también a un bot cuyo nombre contenga uno de estos.',
    },
    rule: (at, rules) => (rules > 1 ? `Regla ${at} de ${rules}` : 'La regla'),
    leftOut: {
      'fetches-nothing': (names) =>
        `Se omite ${list(names)}, que no ${plural(names.length, 'descarga', 'descargan')} nada. Solo ${plural(names.length, 'atiende', 'atienden')} a robots.txt.`,
      'no-name': (names) => `Se omite ${list(names)}, cuyas peticiones no llevan un nombre propio.`,
    },
    confirm: 'Rechazar también a los buscadores',
    strangers: (names) =>
      `Portero no conoce a ${list(names)}. Asegúrate de que no rechazas un buscador, ni un lector de feeds que usen tus suscriptores.`,
    searchLeftOut: 'Mientras no lo marques, la regla los omite.',
  },
};
