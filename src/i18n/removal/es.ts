import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  title: 'Quitar de los buscadores',
  targets: 'Páginas, carpetas o tipos de archivo',
  targetsHint:
    'Uno por línea: `/anuncios/12.pdf`, `/anuncios/`, `*.pdf` o un identificador como `BOP-2026-12`. También valen las URL completas.',
  onlyWith: (query) => `esta página, solo si su dirección lleva ${query}`,
  identifier: 'todas las direcciones con este identificador',
  wildcard:
    'Indica aquí páginas, carpetas o tipos de archivo. Un `*` solo puede abrir un tipo de archivo, como en `/carpeta/*.pdf`. Si forma parte del nombre, escribe `%2A`.',
  reach: (urls) => `Esto abarca ${count(urls, 'URL', 'URL')} de las que Portero conoce:`,
  noReach:
    'Esto no abarca ninguna de las URL que Portero conoce. Revisa lo escrito o añade las URL del sitio.',
  moreReached: (urls) => `… y ${count(urls, 'más', 'más')}`,
  goal: '¿Qué quieres conseguir?',
  goals: {
    crawling: { label: 'Menos rastreo', hint: 'Malgasta visitas, y no me importa que aparezca.' },
    results: { label: 'Fuera de los resultados', hint: 'Debe ser público, pero no salir en las búsquedas.' },
    private: { label: 'Privado', hint: 'Solo algunas personas deben poder abrirlo.' },
  },
  needsTargets: 'Escribe arriba una página, una carpeta o un tipo de archivo.',

  crawling: 'Para esto sirve robots.txt: un `Disallow` pide a los rastreadores que no lo visiten.',
  notRemoval:
    'Puede seguir en los resultados si otros lo enlazan, y su ruta queda a la vista en un archivo público. Si nombra a personas, elige «Fuera de los resultados».',
  block: 'Bloquear en robots.txt…',

  results:
    'Los buscadores retiran una URL cuando la visitan y encuentran `noindex`. Bloquearla en robots.txt no la retira.',
  needsLift: 'Tu archivo lo bloquea ahora, así que no te saltes el paso 2.',
  markStep: '1. Márcalo con noindex',
  platform: 'Dónde marcarlo',
  platforms: { meta: 'Meta', apache: 'Apache', nginx: 'nginx', iis: 'IIS', headersFile: '_headers' },
  places: {
    head: 'Pon esta etiqueta en el `<head>` de cada página. Muchos gestores de contenido tienen una opción «noindex» que lo hace por ti.',
    htaccess:
      'Añade esto al archivo `.htaccess` de la raíz del sitio, o a su `<VirtualHost>`. Necesita Apache 2.4 con `mod_headers`.',
    'nginx-http': 'Pon esto encima del bloque `server` del sitio, fuera de él.',
    'nginx-server': 'Pon esto como primera línea dentro de ese bloque `server`.',
    'nginx-blocks':
      'Repite esto en cada bloque `server`, `location` o `if` que ya tenga un `add_header`, y en ninguno más. Después ejecuta `nginx -t` y recarga.',
    'web-config':
      'Pon esto dentro de `<configuration>`, en el `web.config` de la raíz del sitio. Si ese `location` ya define `httpProtocol`, añádele solo las dos líneas de la cabecera.',
    'headers-file':
      'Para Cloudflare y Netlify: añade esto al archivo `_headers` de la carpeta que publicas. Si el archivo ya tiene un bloque para alguna de estas rutas, añade la línea `X-Robots-Tag` a ese bloque: en Cloudflare, un segundo bloque sustituye al primero. Solo afecta a los archivos estáticos, no a las páginas que generan las funciones.',
  },
  part: (part) => `parte ${part}`,
  downloadCode: 'Descargar el código',
  onlyStart: (lines) => `Es el comienzo de ${count(lines, 'línea', 'líneas')}.`,
  leftOut: (entries) => `${count(entries, 'entrada queda', 'entradas quedan')} sin cubrir`,
  limits: {
    'no-head': 'Solo el HTML admite una etiqueta meta. Elige la pestaña de tu servidor.',
    identifier: 'Este archivo no puede buscar un identificador. Indica las direcciones del documento.',
    query:
      'Este archivo no distingue las URL por sus parámetros. Haz que la propia página envíe la cabecera o la etiqueta meta.',
    'file-type':
      '`location` no admite comodines. Indica las carpetas o los archivos, o crea una regla de salida con URL Rewrite de IIS.',
    'folder-page': '`location` abarcaría toda la carpeta. Usa la etiqueta meta en esa página.',
    character:
      'En este archivo no hay forma de escribir esa ruta. Indica la carpeta superior o cámbiale el nombre.',
    'too-long': 'La ruta es demasiado larga para este archivo. Indica la carpeta superior.',
  },
  caveats: {
    'other-files':
      'Los PDF y las imágenes de la carpeta no admiten la etiqueta. Para ellos, elige la pestaña de tu servidor.',
    'iis-subpaths': 'IIS aplica un `location` también a todas las rutas que cuelgan de él.',
    'rule-limit': 'Cloudflare solo lee las 100 primeras reglas. Indica carpetas en vez de archivos sueltos.',
    'type-wildcard':
      'Cloudflare entiende `*.pdf`, pero distingue las mayúsculas: no incluye `.PDF`. En Netlify, comprueba que funciona.',
    'html-extension':
      'Estos servicios pueden servir la página también sin su `.html`. Si es tu caso, añade esa ruta.',
  },
  anyQuery: 'Una página se marca lleve los parámetros que lleve: `/ver.php` incluye `/ver.php?id=1`.',
  check:
    'Cuando lo publiques, prueba las dos cosas. La primera dirección debe responder con `X-Robots-Tag: noindex`. La segunda representa cualquier página que deba seguir en los resultados, y no debe llevarlo.',
  checkWholeSite:
    'Cuando lo publiques, esta dirección debe responder con `X-Robots-Tag: noindex`. Pide también una página que deba seguir en los resultados, si la hay: no debe llevarlo.',
  test: 'Prueba',
  otherUrls: 'Si el documento tiene otras URL, como `/carpeta/` y `/carpeta/index.html`, indícalas todas.',
  unblockStep: '2. Deja que los buscadores vean la marca',
  isOpen: 'Tu robots.txt permite a los buscadores visitarlo. Déjalo así.',
  namesNone:
    'Ninguna regla para buscadores nombra estos identificadores. Una regla más amplia, como la de su carpeta, aún puede bloquear algunas de sus direcciones.',
  hidden:
    'Tu robots.txt lo bloquea, del todo o en parte, así que los buscadores nunca verían ahí el `noindex`.',
  order: 'Publica primero la marca y después este cambio.',
  othersGetIn:
    'También entrarán otros rastreadores que siguen los mismos grupos, y algunos ignoran `noindex`.',
  unblock: 'Levantar el bloqueo',
  waitStep: '3. Espera a la próxima visita',
  wait: 'Puede tardar días o semanas. Si es urgente, usa además «Retirada de URLs» en Google Search Console y «Bloquear URL» en Bing Webmaster Tools, que lo ocultan durante un tiempo.',

  referencesLeftOut: (example) =>
    `Lo que acompaña a una dirección, como «${example}», es tu propia referencia. Nunca pasa al código.`,
  register: {
    chooseFile: 'Añadir una lista desde un archivo',
    keep: (pages) => `Guardar ${count(pages, 'página', 'páginas')} como lista`,
    listName: (time) => `Retiradas del ${new Date(time).toLocaleDateString('es', { dateStyle: 'medium' })}`,
    include: (lists, urls) =>
      `Incluir todo el registro: ${count(lists, 'lista que debe', 'listas que deben')} quedar fuera de los buscadores${urls === undefined ? '' : `, con ${count(urls, 'URL', 'URL')}`}`,
    hint: 'Así un solo código lo cubre todo. Ponlo en lugar del código anterior del registro.',
    notSaved:
      'Lo que has escrito está en este código, pero no en el registro. Añádelo a una lista o faltará en el próximo código.',
    missing: (lists) =>
      `El registro tiene ${count(lists, 'lista más que no está', 'listas más que no están')} en este espacio de trabajo. Conserva también el código anterior o esos documentos perderán la marca.`,
    elsewhere: (urls) =>
      `No incluye ${count(urls, 'URL', 'URL')} de otros sitios, que necesitan su propio código.`,
  },
  move: {
    title: 'Pasar documentos a noindex',
    why: (documents) =>
      `Tu robots.txt bloquea ${count(documents, 'documento', 'documentos')} de uno en uno. Cualquiera puede leer ese archivo, así que publica justo la lista que no quieres difundir. Un \`noindex\` en el servidor no muestra ninguna lista ni tiene límite de tamaño. Borra abajo las líneas que deban conservar su regla.`,
    none: 'Ninguna regla de este archivo bloquea para Google un documento numerado suelto, así que no hay nada que pasar.',
    keepCode:
      'Conserva este código siempre, junto a cualquier otro. Sin las reglas, será la única constancia de estos documentos.',
    published: 'El código está en el servidor y ha superado la prueba',
  },

  private: 'Solo es privado si hay que iniciar sesión.',
  privateWhy:
    'robots.txt y `noindex` son peticiones a los rastreadores. Quien tenga la URL puede abrirla igualmente, y un rastreador puede ignorar las dos.',
  privateSteps: [
    'Protégelo con contraseña o con el inicio de sesión de tu sitio, o quítalo del servidor.',
    'Comprueba en una ventana privada del navegador que ya no se abre.',
    'No lo bloquees en robots.txt: los buscadores lo retiran cuando ven que ya no está o que pide contraseña.',
  ],
  reveals: (path) =>
    `robots.txt es público, y el tuyo delata \`${path}\`. Quita esa regla en cuanto esté protegido.`,
  wouldReveal: (path) =>
    `Tras este cambio, tu robots.txt público mostraría \`${path}\`. Si ese nombre es delicado, indica mejor toda su carpeta.`,
};
