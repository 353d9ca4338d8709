import { type ImportFailure, MAX_UNPACKED_BYTES } from '../../site/import/importError.ts';
import { UNPACKERS } from '../../site/import/packing.ts';
import { MAX_URLS, type SkipReason } from '../../site/sources/source.ts';
import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, bytes } = formatsFor('es');

const FAILURES: Record<Exclude<ImportFailure['id'], 'packed'>, (line: number) => string> = {
  cancelled: () => 'Se ha cancelado la importación. El sitio sigue como estaba.',
  crashed: () =>
    'El importador ha dejado de funcionar. El sitio sigue como estaba: inténtalo de nuevo o importa un archivo más pequeño.',
  'too-many-urls': () =>
    `El sitio pasaría de ${number(MAX_URLS)} de URL, el máximo que admite Portero. Importa solo una parte o quita otra fuente.`,
  'too-large': () =>
    `El archivo es demasiado grande: más de ${bytes(MAX_UNPACKED_BYTES)} sin comprimir. Divídelo e importa la parte que necesites.`,
  'too-nested': () =>
    'Hay demasiados archivos comprimidos unos dentro de otros. Descomprímelo e importa su contenido.',
  empty: () => 'El archivo está vacío.',
  'no-urls': () => 'No se ha encontrado ninguna URL. Deben empezar por https://, http:// o /.',
  'no-url-column': () =>
    'Ninguna columna contiene URL. Exporta la tabla de páginas, con URL completas o rutas que empiecen por /.',
  binary: () =>
    'Es un archivo binario, no un sitemap, una tabla, un registro ni una lista de URL. Si es texto, guárdalo como UTF-8.',
  html: () => 'Es una página HTML, no una lista de URL. Si es un sitemap, guarda el propio archivo XML.',
  project: () =>
    'Es un archivo de proyecto de Portero. Ábrelo con Abrir, en el editor, y sus URL vendrán con él.',
  link: () =>
    'Es un enlace a un espacio de trabajo de Portero. Pégalo en Abrir, en el editor, o en la barra de direcciones.',
  json: () => 'Es JSON, no una lista de URL. Expórtalo como CSV o con una URL por línea.',
  'other-xml': () => 'Este XML no es un sitemap, un índice de sitemaps ni un feed RSS o Atom.',
  'other-spreadsheet': () =>
    'Esta hoja de cálculo tiene contraseña o un formato que Portero no lee. Guárdala como xlsx o CSV, sin contraseña.',
  robots: () => 'Es un robots.txt, no una lista de URL.',
  'error-log': () =>
    'Es el registro de errores de un servidor, que solo recoge lo que falló. Usa su registro de accesos.',
  ranges: () =>
    'Es un archivo de rangos de direcciones, no una lista de URL. Sirve para comprobar los rastreadores de un registro.',
  'too-many-requests': () =>
    'El registro tiene más combinaciones de URL, rastreador y día de las que admite Portero. Importa un periodo más corto.',
  damaged: () => 'El archivo comprimido está dañado o incompleto. Vuelve a descargarlo o a exportarlo.',
  encrypted: () => 'El archivo comprimido tiene contraseña. Descomprímelo e importa su contenido.',
  'zip-method': () =>
    'El archivo usa un tipo de compresión que Portero no lee. Descomprímelo e importa su contenido.',
  unreadable: () =>
    'No se ha podido leer el archivo. Puede que se haya movido o cambiado después de elegirlo.',
  'long-line': (line) =>
    `La línea ${line} es demasiado larga: más de un millón de caracteres. Una lista lleva una URL por línea.`,
  'open-quote': (line) =>
    `Unas comillas de la línea ${line} no se cierran y ocultan las filas siguientes. Ciérralas o quítalas.`,
  'deep-xml': (line) => `El XML tiene demasiados niveles en la línea ${line}. Hay etiquetas sin cerrar.`,
};

const SKIPS: Record<SkipReason, readonly [one: string, other: string]> = {
  'not-a-url': ['entrada no es una URL ni una ruta', 'entradas no son URL ni rutas'],
  'other-scheme': ['URL no es http ni https', 'URL no son http ni https'],
  'no-url': ['entrada no tiene URL', 'entradas no tienen URL'],
  'not-a-request': ['línea no es una petición de una URL', 'líneas no son peticiones de una URL'],
  'cut-off': [
    'entrada está cortada: puede que el archivo esté incompleto',
    'entradas están cortadas: puede que el archivo esté incompleto',
  ],
  'no-url-column': ['tabla no tiene columna de URL', 'tablas no tienen columna de URL'],
  'unreadable-file': ['archivo no es una lista de URL', 'archivos no son listas de URL'],
  'hidden-file': ['archivo está oculto', 'archivos están ocultos'],
  'repeated-log': [
    'registro es una copia de otro del mismo archivo',
    'registros son copias de otros del mismo archivo',
  ],
  'not-a-number': [
    'valor de clics no es un número; su URL se ha añadido con 0',
    'valores de clics no son números; sus URL se han añadido con 0',
  ],
};

export const es: typeof en = {
  missingFacts: {
    robots:
      'La tabla no tiene columna para la etiqueta meta robots: una página con noindex puede parecer indexable.',
    canonical: 'La tabla no tiene columna de canónicas: una página canonicalizada puede parecer indexable.',
  },
  repeatedLogs: {
    whole: 'Otra fuente contiene las mismas peticiones, así que se cuentan una sola vez.',
    some: 'Otra fuente contiene algunas de estas peticiones, así que esas se cuentan una sola vez.',
    part: 'Otra fuente contiene algunos de estos registros, así que esas peticiones se cuentan dos veces. Vuelve a añadir el registro más antiguo para que cuenten una sola vez.',
  },
  failure: (failure) =>
    failure.id === 'packed'
      ? `Este archivo está empaquetado como ${failure.packing}, y Portero solo lee gzip y ZIP. Desempaquétalo antes, o pásalo al comando por una tubería: ${UNPACKERS[failure.packing]} ARCHIVO | portero traffic robots.txt -`
      : FAILURES[failure.id]('line' in failure ? failure.line : 0),
  logGap: {
    'user-agent':
      'El registro no incluye el agente de usuario, así que da las visitas pero no quién las hizo. Añade la cabecera User-Agent a su formato, como hace el formato «combined».',
    time: 'Algunas de sus peticiones, o todas, no tienen una fecha que Portero pueda leer.',
    'date-order':
      'En sus fechas, como 01/02/2026, puede ir primero el día o el mes, así que se han omitido. Expórtalas como 2026-02-01.',
    status:
      'El registro no incluye códigos de estado, así que no se pueden contar las peticiones rechazadas.',
    bytes: 'El registro no incluye tamaños, así que los bytes cuentan como 0.',
    address:
      'El registro no muestra direcciones, o solo las de un proxy, así que no se puede comprobar la identidad de nadie. Usa el registro del propio proxy, o haz que el servidor anote la dirección del visitante.',
    'peoples-urls':
      'Las personas pidieron más URL distintas de las que guarda Portero. Las demás cuentan como visitas de su página sin la consulta, o no cuentan. Se cuentan todas las peticiones de los rastreadores.',
  },
  skipped: (reason, entries) => count(entries, ...SKIPS[reason]),
};
