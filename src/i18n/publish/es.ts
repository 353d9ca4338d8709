import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

const FILE_MANAGER = 'Abre el administrador de archivos de tu alojamiento, o conéctate por FTP.';
const DEPLOY = 'Haz commit del archivo y despliega el sitio.';
const PASTE = 'Sustituye todo el texto por el tuyo.';

const upload = (folder: string): string[] => [
  FILE_MANAGER,
  `Sube \`robots.txt\` a ${folder}. Si ya hay uno, reemplázalo.`,
];

const wordpress = {
  steps: upload('la carpeta raíz de la dirección de tu sitio, que suele llamarse `public_html` o `www`'),
  note: 'La carpeta principal es donde está `wp-admin`, salvo que WordPress esté instalado en una subcarpeta. Con el plugin Yoast SEO también puedes pegar el texto, en Yoast SEO → Herramientas → Editor de archivos. Cuando existe un archivo real, WordPress y sus plugins dejan de añadir sus propias líneas.',
};

const staticHost = (setting: string): string[] => [
  'Si el sitio usa un framework de la lista de arriba, elígelo: puede generar su propio archivo encima del tuyo.',
  'Pon `robots.txt` en la carpeta que tu proyecto publica tal cual: suele ser `public` o `static`. Si el sitio no se compila, ponlo junto a `index.html`.',
  `Despliega el sitio. El archivo debe quedar en la raíz de la carpeta indicada en «${setting}».`,
];

const inFolder = (folder: string) => ({ steps: [`Pon \`robots.txt\` en la carpeta \`${folder}\`.`, DEPLOY] });

const RAW_PATHS =
  'Vuelve a codificar cada ruta, así que escribe un espacio en vez de `%20` y `ñ` en vez de `%C3%B1`.';
const KEEP_LOGIC =
  'Conserva sus condiciones y variables: pueden cerrar un sitio de pruebas o dar la dirección del sitemap.';

export const es: typeof en = {
  instructions: {
    wordpress,
    woocommerce: wordpress,
    shopify: {
      steps: [
        'En el panel de Shopify, ve a Tienda online → Temas → … → Editar código.',
        'En Plantillas, abre `robots.txt.liquid`. Si no está, añade una plantilla nueva para robots.txt.',
        'Sustituye todo el texto por la plantilla. Guarda.',
      ],
      note: 'Si la plantilla del tema tiene cambios que no escribió Portero, guarda una copia. Portero conserva los rastreadores que añaden, pero no distingue sus demás reglas de las de Shopify, así que pásalas a mano.',
    },
    wix: {
      steps: [
        'En el panel de control de tu sitio, ve a SEO y GEO → Herramientas y ajustes → Editor de robots.txt, y abre el archivo.',
        `${PASTE} Guarda.`,
      ],
      note: 'Desde el mismo editor puedes restablecer el archivo que genera Wix.',
    },
    squarespace: {
      steps: [
        'Para rechazar a los rastreadores de IA, ve a Configuración → Rastreadores y marca la casilla que bloquea los de inteligencia artificial.',
      ],
      note: 'Squarespace decide a qué rastreadores afecta, así que su archivo no será idéntico al tuyo.',
    },
    webflow: {
      steps: [
        'Ve a Site settings → SEO → Indexing y busca el cuadro robots.txt.',
        PASTE,
        'Guarda y publica el sitio.',
      ],
      note: 'Webflow puede añadir por su cuenta una línea `Sitemap` y bloqueos de rastreadores. Tu dirección de `webflow.io` puede servir otro archivo, que lo bloquea todo.',
    },
    drupal: {
      steps: upload('la carpeta donde está `index.php`, que suele llamarse `web`'),
      note: 'Composer repone el archivo de Drupal en cada actualización. Para evitarlo, añade `"[web-root]/robots.txt": false` a `composer.json`, en `extra` → `drupal-scaffold` → `file-mapping`.',
    },
    joomla: {
      steps: upload('la carpeta raíz de tu sitio'),
      note: 'Si Joomla está en una subcarpeta, el archivo va igualmente en la raíz, y cada ruta debe empezar por esa carpeta.',
    },
    magento: {
      steps: [
        'En el panel, ve a Content → Design → Configuration, edita la fila Global y abre Search Engine Robots.',
        'Sustituye el texto de «Edit custom instruction of robots.txt File» por el tuyo. Guarda.',
      ],
    },
    prestashop: {
      steps: upload('la carpeta raíz de tu tienda'),
      note: 'Si generas robots.txt desde el panel de administración, se sobrescribe el tuyo.',
    },
    mediawiki: { steps: upload('la carpeta raíz de tu sitio, por encima de `w`') },
    nextjs: { steps: ['Pon `robots.txt` en la carpeta `app`. Si no existe, ponlo en `public`.', DEPLOY] },
    nuxt: inFolder('public'),
    astro: inFolder('public'),
    gatsby: inFolder('static'),
    hugo: inFolder('static'),
    django: {
      steps: [
        'Pon `robots.txt` en una carpeta `templates`.',
        'En el `urls.py` del proyecto, añade `path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain"))`.',
        DEPLOY,
      ],
    },
    netlify: { steps: staticHost('Publish directory') },
    vercel: { steps: staticHost('Output Directory') },
    cloudflarePages: {
      steps: staticHost('Build output directory'),
      note: 'Si Cloudflare gestiona el robots.txt de tu dominio, pondrá sus propias líneas delante de las tuyas.',
    },
    githubPages: {
      steps: [
        'Pon `robots.txt` junto a tu página de inicio, en la rama y la carpeta que publica Pages.',
        'Haz commit y push.',
      ],
      note: 'El sitio de un proyecto en `nombre.github.io/proyecto/` no puede tener su propio robots.txt. Pon el archivo en el repositorio `nombre.github.io`, con `/proyecto` al principio de cada ruta, o dale al proyecto un dominio propio.',
    },
    server: {
      steps: upload('la carpeta de tu página de inicio, que suele llamarse `public_html` o `www`'),
      note: 'Si otra persona se ocupa de tu sitio, envíale el archivo y pídele que lo ponga ahí.',
    },
  },
  generators: {
    robotsTs: {
      label: 'El propio Next.js',
      hint: 'Hay un `app/robots.ts` o `robots.js`, quizá dentro de `src`.',
      steps: [
        'Abre ese archivo en Portero y haz ahí tus cambios.',
        'Descargar te lo devuelve con solo esas entradas cambiadas.',
        DEPLOY,
      ],
      note: 'No lo elimines: puede ser también lo que mantiene cerrado un sitio de pruebas.',
    },
    nextSitemap: {
      label: 'next-sitemap',
      hint: '`next-sitemap.config.js` tiene `generateRobotsTxt: true`.',
      steps: [
        'En ese archivo, pon las reglas en `robotsTxtOptions.policies`, con una entrada por rastreador. Para usar tu texto exacto, devuélvelo desde `robotsTxtOptions.transformRobotsTxt`.',
        DEPLOY,
      ],
      note: 'Cada compilación sobrescribe `public/robots.txt`, así que un archivo puesto ahí se pierde. Conserva el paquete, que también escribe tus sitemaps, y cualquier condición que cierre un sitio de pruebas.',
    },
    nuxtRobots: {
      label: '@nuxtjs/robots',
      hint: '`nuxt.config.ts` incluye ese módulo, o `@nuxtjs/seo`.',
      steps: [
        'Guarda el archivo como `public/_robots.txt`, que el módulo combina con sus reglas. O pon las reglas en `robots.groups`, en `nuxt.config.ts`.',
        DEPLOY,
      ],
      note: 'Conserva el módulo: también cierra el sitio fuera de producción. No genera `Crawl-delay`, repite las rutas para cada idioma y omite todas las demás líneas si `*` tiene `Disallow: /`. Para usar tu texto exacto, usa su hook de Nitro `robots:robots-txt`.',
    },
    astroRobots: {
      label: 'astro-robots-txt',
      hint: '`astro.config.mjs` lo incluye en `integrations`.',
      steps: [
        `Pon las reglas en su opción \`policy\`. ${RAW_PATHS} Para usar tu texto exacto, devuélvelo desde su opción \`transform\`.`,
        DEPLOY,
      ],
      note: 'Sobrescribe el `robots.txt` de la carpeta `public`. Antes de quitarlo, mira si también añade tu línea `Sitemap` o cierra un sitio de pruebas.',
    },
    astroEndpoint: {
      label: 'Un endpoint',
      hint: 'Hay un `src/pages/robots.txt.ts` o `.js`.',
      steps: ['Pon tus reglas en el texto que devuelve.', DEPLOY],
      note: KEEP_LOGIC,
    },
    gatsbyRobots: {
      label: 'gatsby-plugin-robots-txt',
      hint: '`gatsby-config.js` lo incluye en `plugins`.',
      steps: [
        `Pon las reglas en su opción \`policy\`, o en \`env.production.policy\` si tiene \`env\`. ${RAW_PATHS}`,
        DEPLOY,
      ],
      note: 'Escribe `public/robots.txt` en cada compilación, en lugar del tuyo. Antes de quitarlo, mira si su `env` mantiene cerradas las vistas previas.',
    },
    hugoTemplate: {
      label: 'El propio Hugo',
      hint: 'La configuración tiene `enableRobotsTXT` en `true`.',
      steps: [
        'Pon tus reglas en la plantilla `layouts/robots.txt`. Si solo la tiene tu tema, parte de una copia suya.',
        DEPLOY,
      ],
      note: 'Conserva lo que hay entre `{{` y `}}`: puede cerrar un sitio de pruebas o dar la dirección del sitemap. Con ese ajuste activado, no cuentes con un archivo en `static`.',
    },
    djangoRobots: {
      label: 'django-robots',
      hint: '`INSTALLED_APPS` incluye `robots`.',
      steps: [
        'En la administración de Django, en Robots, crea una regla para cada rastreador, con sus URL permitidas y prohibidas.',
      ],
      note: 'Las reglas están en la base de datos, así que ningún archivo las cambia. La aplicación también añade la línea `Sitemap`, y puede dar sus propias reglas a cada uno de tus sitios.',
    },
    djangoView: {
      label: 'Una vista o plantilla',
      hint: '`urls.py` tiene una ruta para `robots.txt`.',
      steps: ['Pon tus reglas en la plantilla o el texto que sirve esa ruta.', DEPLOY],
      note: KEEP_LOGIC,
    },
  },
  isGenerated: '¿Hay algo en tu proyecto que genere robots.txt?',
  notGenerated: 'No, nada',
  ownSource: (name) => ({ steps: [`Ponlo en lugar del \`${name}\` de tu proyecto.`, DEPLOY] }),
  getSource: (name) => `Obtener ${name}`,
  asSource: 'Escribirlo como robots.ts',
  inSubfolder: (host, folder) => ({
    steps: upload(`la carpeta raíz de ${host}, por encima de \`${folder}\``),
    note: `Los rastreadores solo leen ${host}/robots.txt, que vale para todo el dominio. Si ya hay uno, añádele tus reglas. Un archivo en \`${folder}\`, o el que un plugin guarde ahí, se ignora.`,
  }),
  shopify: {
    holds: (added, removed, against) =>
      `Shopify admite una plantilla, no el archivo. Esta mantiene al día las reglas de Shopify. Añade ${count(added, 'línea', 'líneas')} y quita ${count(removed, 'línea', 'líneas')}, respecto ${against === 'live' ? 'al archivo publicado que Portero vio por última vez' : 'al archivo que abriste, que debe ser el publicado en la tienda'}.`,
    copy: 'Copiar la plantilla',
    show: 'Ver la plantilla',
    needsLive:
      'Shopify admite una plantilla con tus cambios a su propio archivo, así que Portero necesita ver antes ese archivo.',
    notProved:
      'Portero no puede demostrar que una plantilla de cambios dé tu archivo. Corrige los problemas del archivo y vuelve. O pega en su lugar el texto entero, y Shopify dejará de actualizar sus reglas en tu tienda.',
  },
  title: 'Publica tu robots.txt',
  downloaded: 'El archivo está en tus descargas. No tiene efecto hasta que esté en tu sitio.',
  intro: 'El archivo no tiene efecto hasta que esté en tu sitio.',
  platform: 'Ver los pasos para',
  takesText: (name) => `${name} admite el texto, no el archivo.`,
  takesNothing: (name) => `${name} genera su propio robots.txt, y no puedes cambiarlo ni subir el tuyo.`,
  copy: 'Copiar el texto',
  copied: 'Copiado',
  download: 'Descargar el archivo',
  keepName: 'Si tu navegador lo guardó como `robots (1).txt`, cámbiale el nombre a `robots.txt`.',
  check: 'Vuelve aquí y elige «Comparar con el publicado», para comprobar que ha funcionado.',
  errors: (errors) => `El archivo tiene ${count(errors, 'error', 'errores')}; conviene revisarlo antes.`,
  seeProblems: 'Ver los problemas',
  later: 'Más tarde',
};
