import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, number, list, plural } = formatsFor('es');

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'el archivo no existe',
  ENOTDIR: 'el archivo no existe',
  EISDIR: 'es una carpeta, no un archivo',
  EACCES: 'permiso denegado',
};

export const es: typeof en = {
  help: `Portero: mira qué hace un robots.txt y qué cambia al editarlo.

Uso:
  portero                        Sirve el editor en este equipo
  portero open SITIO|ARCHIVO     Lo sirve con un sitio o un archivo cargado
  portero overview ROBOTS...     Dice quién puede rastrear qué, en uno o varios archivos
  portero check ROBOTS [URL...]  Da veredictos, lista problemas y comprueba
  portero fix ROBOTS...          Muestra las correcciones inocuas, y con --write las aplica
  portero diff ANTES DESPUÉS     Demuestra si cambia algún veredicto
  portero traffic ROBOTS LOG...  Muestra quién rastrea, quién desobedece y qué se malgasta

ROBOTS, ANTES y DESPUÉS pueden ser un archivo, una URL o - (entrada estándar).
Un archivo puede ser un robots.txt, o un robots.ts o robots.js de Next.js.

Opciones:
  --urls ARCHIVO      URL de un sitemap, tabla, registro, lista o carpeta (repetible)
  --agent NOMBRE      El rastreador (repetible). Por defecto, Googlebot; en diff, todos
  --json              overview, check, diff, traffic: imprime JSON
  --expect TIPO       check: cada URL debe ser allowed, blocked, indexable o noindex
  --checks ARCHIVO    check: comprobaciones, una por línea: TIPO RASTREADOR URL
  --report ARCHIVO    check, diff, traffic: escribe también un informe en un archivo HTML
  --project ARCHIVO   check: ejecuta las comprobaciones de un archivo de proyecto
  --strict            check: falla también si el archivo tiene un error
  --fail-on NIVEL     check: falla con un error, o también con un aviso (error|warning)
  --header 'N: V'     open, check, diff: envía una cabecera solo al sitio indicado (repetible)
  --only ID           fix: solo los problemas con este id (repetible)
  --write             fix: modifica los archivos
  --records           diff: sale con 1 también si cambia un sitemap, una espera o una señal
  --since FECHA       traffic: cuenta desde este día UTC, como 2026-12-01
  --ranges NOMBRE=ARCHIVO
                      traffic: direcciones publicadas de un rastreador (repetible)
  --origin URL        Evalúa solo las URL de este origen (repetible)
  --env NOMBRE=VALOR  Una variable que lee un robots.ts de Next.js (repetible)
  --read-as log|list  Si una tabla es un registro o una lista, cuando Portero se equivoca
  --url-column N      La columna de URL de una tabla, contando desde 1
  --clicks-column N   Su columna de clics
  --crawl             open, check: pide las páginas del sitio, desde su inicio y sus sitemaps
  --inspect           open, check: pide solo las URL indicadas
  --max-pages N       Máximo de páginas que se piden. Por defecto, 1000
  --include-blocked   Pide también lo que bloquea el robots.txt del sitio (solo si es tuyo)
  --no-sitemaps       open, --crawl: no descarga los sitemaps del sitio
  --port N            El puerto. Por defecto, 9309; con 0 se elige uno libre
  --timeout SEGUNDOS  Cuánto esperar a cada descarga
  --lang en|es        El idioma de los mensajes. Por defecto, el del sistema
  -h, --help          Muestra esta ayuda
  -v, --version       Muestra la versión

Códigos de salida:
  0  Se ha ejecutado. En diff: los archivos son equivalentes
  1  Una comprobación falla o no se ha verificado. En fix: quedan errores. En diff: son distintos
  2  Entrada no válida
  3  En diff: sin decidir`,
  usage: {
    open: 'open recibe un solo sitio o archivo: portero open example.com',
    check: 'check necesita un robots.txt: portero check ROBOTS [URL...]',
    diff: 'diff recibe dos archivos: portero diff ANTES DESPUÉS',
  },
  badEnv: '--env lleva un nombre y un valor, como en --env VERCEL_ENV=production',
  unknownCommand: (name) =>
    `«${name}» no es un comando. Usa open, overview, check, fix, diff o traffic, o consulta portero --help.`,
  unknownOption: (flag, command) => `${flag} no es una opción de «${command}». Consulta portero --help.`,
  takesNoValue: (flag) => `${flag} no lleva valor.`,
  needsValue: (flag) => `${flag} necesita un valor.`,
  onlyOnce: (flag) => `${flag} solo se puede indicar una vez.`,
  badLanguage: (value, known) => `--lang admite ${known.join(' o ')}, no «${value}».`,
  badNumber: (flag, value, least, most) =>
    `${flag} admite un número entero entre ${least} y ${most}, no «${value}».`,
  badReadAs: (value) => `--read-as admite log o list, no «${value}».`,
  badFailOn: (value) => `--fail-on admite error o warning, no «${value}».`,
  header: {
    form: "--header admite un nombre, dos puntos y un valor, entre comillas: --header 'Nombre: valor'",
    noValue:
      'A un --header le falta el valor. Pon toda la cabecera entre comillas y comprueba que sus variables están definidas.',
    character: 'Un --header contiene un salto de línea o un carácter que no es ASCII, y no se puede enviar.',
    whichSite: '--header se envía a un solo sitio. Indica cuál con --origin https://example.com',
    notSent: (site, other) =>
      `${other} ha rechazado la petición. --header no se ha enviado allí: solo va a ${site}.`,
  },
  clicksNeedUrlColumn: '--clicks-column necesita también --url-column.',
  crawlOrInspect: 'Elige entre --crawl, que sigue los enlaces, e --inspect, que pide solo las URL indicadas.',
  needsCrawl: (flag) => `${flag} necesita --crawl o --inspect.`,
  whichSite:
    '¿A qué sitio hay que pedir las páginas? Indícalo con --origin https://example.com, o da URL completas.',
  nothingToInspect: '--inspect necesita URL: escríbelas tras el robots.txt, o pásalas con --urls.',
  notInspected: (urls, origin) =>
    `Solo se piden páginas de ${origin}, lo que deja fuera ${number(urls)} URL.`,
  noRobotsToObey: 'Sin ese archivo no se pide ninguna página. Si el sitio es tuyo, usa --include-blocked.',
  raiseMaxPages: 'Para pedir más, aumenta --max-pages.',
  includeBlocked:
    'Si el sitio es tuyo, --include-blocked pide también las URL bloqueadas y descubre un noindex oculto tras un Disallow.',
  standardInput: 'entrada estándar',
  standardInputTwice: 'La entrada estándar (-) solo puede sustituir a un archivo.',
  cannotRead: (name, code) => `No se puede leer ${name}: ${READ_FAULTS[code] ?? code}.`,
  notAWebAddress: (address) => `«${address}» no es una dirección http o https.`,
  notAUrl: (text) =>
    `«${text}» no es una URL ni una ruta: debe empezar por https:// o /. Para un archivo de URL, usa --urls.`,
  noRobotsAt: (address, status, usual) =>
    `${address} ${status === null ? 'no ha respondido' : `no ha devuelto un robots.txt (HTTP ${status})`}. Los rastreadores piden ${usual}`,
  unexpected: (cause) => `Algo ha fallado: ${cause}`,

  notBuilt: 'El editor no está compilado. Ejecuta «npm run build» en la carpeta de Portero.',
  portBusy: (port) => `El puerto ${port} está ocupado. Cierra lo que lo usa o elige otro con --port.`,
  portRefused: (port, code) => `No se puede escuchar en el puerto ${port} (${code}). Elige otro con --port.`,
  serving: (address) => `Portero está en ${address} (Ctrl+C lo detiene)`,

  line: (line) => `línea ${line}`,
  imported: (pages, duplicates, assets) =>
    [
      count(pages, 'URL', 'URL'),
      duplicates > 0 && count(duplicates, 'duplicada', 'duplicadas'),
      assets > 0 && `${count(assets, 'recurso', 'recursos')} aparte`,
    ]
      .filter(Boolean)
      .join(', '),
  urlColumn: (column, heading) =>
    `Las URL son de la columna ${column}${heading && ` (${heading})`}; --url-column elige otra.`,
  fileOrSite: (name) =>
    `No se puede leer ${name}: el archivo no existe. Si es un sitio, escribe https://${name}`,
  notUtf8: (encoding) =>
    `el archivo está en ${encoding.toUpperCase()}, que los rastreadores leen mal. Estos resultados valen cuando se guarde en UTF-8.`,
  servesPage:
    'El sitio sirve una página web en lugar de un robots.txt, así que los rastreadores no encuentran reglas.',
  emptyRobots: 'el archivo está vacío, así que todas las URL están permitidas.',
  passByHand: 'Para leer un sitemap que está en el disco o en otro host, pásalo con --urls.',
  nothingChecked: 'No se ha comprobado nada.',
  needsPassword: 'Si pide contraseña, envíala con --header.',
  failsByGap: 'Parte del sitio no se ha leído, así que la ejecución no se da por buena.',
  secondFile: (name) =>
    `«${name}» es un archivo, no una URL. check admite un solo robots.txt: ejecútalo con cada uno, o compara dos con diff. Para un archivo de URL, usa --urls.`,
  judgedToo: (urls, origins, main) =>
    `${count(urls, 'URL no es', 'URL no son')} de ${main}, sino de ${origins.join(', ')}. Un robots.txt cubre un solo origen, pero todas se han evaluado con este; --origin deja fuera las demás.`,
  otherOrigin: '[otro origen: este robots.txt no lo rige]',
  leftOut: (urls, origins) =>
    `--origin ha dejado fuera ${count(urls, 'URL', 'URL')} de ${origins.join(', ')}.`,
  mayIgnore: (agent) =>
    `${agent} puede ignorar robots.txt. Sus veredictos solo dicen lo que pide el archivo.`,
  unknownAgent: (agent) =>
    `«${agent}» no es un rastreador conocido y ningún grupo lo nombra, así que sigue el grupo *.`,

  tally: (agent, blocked, urls) =>
    `${agent}: ${count(blocked, 'bloqueada', 'bloqueadas')} de ${count(urls, 'URL', 'URL')}.`,
  noProblems: 'No se han encontrado problemas.',
  problems: (errors, warnings, notes) =>
    `${count(errors, 'error', 'errores')}, ${count(warnings, 'aviso', 'avisos')}, ${count(notes, 'nota', 'notas')}.`,
  moreProblems: (more, id) => `… y ${number(more)} más de [${id}]; --json los lista todos.`,
  noChecks: 'El proyecto no tiene comprobaciones, así que ninguna puede fallar.',
  noFileSeen: (status) => `No se ha visto ningún robots.txt${status === null ? '' : ` (HTTP ${status})`}.`,
  badKind: (value) => `--expect admite allowed, blocked, indexable o noindex, no «${value}».`,
  nothingToExpect: '--expect necesita URL: escríbelas tras el robots.txt o pásalas con --urls.',
  howToVerify:
    'Para saber qué responden las páginas, añade --inspect, o pasa con --urls la exportación de un rastreo o la carpeta compilada.',
  outcomes: { holds: 'Se cumple', fails: 'Falla', unverified: 'Sin verificar' },
  failedCheck: (path, agent, allowed) =>
    `Falla: ${path} debe seguir ${allowed ? 'permitida' : 'bloqueada'} para ${agent}, pero está ${allowed ? 'bloqueada' : 'permitida'}`,
  checks: (passed, all) => `Comprobaciones superadas: ${number(passed)} de ${number(all)}.`,

  crawlers: (agents) =>
    list(
      agents.length > 4 ? [...agents.slice(0, 3), `${number(agents.length - 3)} rastreadores más`] : agents,
    ),
  allCrawlers: 'todos los rastreadores',
  otherCrawlers: 'los demás rastreadores',
  results: {
    same: (who) => `Igual para ${who}: ninguna URL posible cambia de veredicto.`,
    different: (who) => `Distinto para ${who}. Por ejemplo:`,
    undecided: (who) =>
      `Sin decidir para ${who}: no han aparecido diferencias, pero la búsqueda no ha podido terminar.`,
  },
  nowBlocked: 'ahora bloqueada',
  nowAllowed: 'ahora permitida',
  changed: (changed, urls) =>
    `${plural(changed, 'Cambia', 'Cambian')} ${number(changed)} de ${count(urls, 'URL', 'URL')}.`,
  shift: {
    blocked: (urls) => count(urls, 'URL pasa a estar bloqueada', 'URL pasan a estar bloqueadas'),
    opened: (urls) => count(urls, 'URL pasa a estar permitida', 'URL pasan a estar permitidas'),
  },
  weight: {
    clicks: (clicks) => count(clicks, 'clic', 'clics'),
    hits: (hits) => count(hits, 'visita', 'visitas'),
    requests: (requests) => count(requests, 'petición de rastreadores', 'peticiones de rastreadores'),
  },
  moreUrls: (more) => `… y ${number(more)} más; --json las lista todas.`,
  unnamedUrls: (urls) => count(urls, 'URL que solo pidieron personas', 'URL que solo pidieron personas'),
};
