import type { en } from './en.ts';

export const es: typeof en = {
  title: 'Guía',
  lessons: {
    crawling: {
      title: 'Cómo encuentran tus páginas los rastreadores',
      body: [
        'Un rastreador es un programa que descarga una página, anota sus enlaces y va descargándolos uno tras otro. También lee los sitemaps. Por eso puede encontrar cualquier página enlazada desde algún sitio, esté o no en tu menú.',
        'Antes de empezar, un rastreador educado lee tu robots.txt. `User-agent` indica a quién van dirigidas las reglas, y `*` significa «a cualquiera». Cada `Disallow` señala una ruta que no debe visitar. Todo lo demás está permitido.',
      ],
      exercise:
        'Cambia `/borradores/` por `/noticias/`. Las noticias se bloquean y los borradores quedan abiertos.',
    },
    location: {
      title: 'Dónde va el archivo',
      body: [
        'Es un archivo de texto sin formato, guardado en UTF-8, que se llama `robots.txt`, en minúsculas. Va en la raíz del sitio, como en `https://www.example.com/robots.txt`. Los rastreadores nunca lo buscan dentro de una carpeta ni entienden un documento de Word.',
        'Cada dominio o subdominio tiene el suyo. Este no dice nada de `blog.example.com`, de `example.com` sin `www` ni de la versión `http` del sitio.',
      ],
      exercise: 'Deja la regla en `Disallow: /`. Este sitio se bloquea entero y los demás siguen igual.',
    },
    groups: {
      title: 'Un rastreador, varios o todos',
      body: [
        'Un grupo lo forman una o más líneas `User-agent` y las reglas que las siguen. Aquí Googlebot tiene su propio grupo, bingbot y Slurp comparten otro, y `*` vale para todos los que no se nombran, como DuckDuckBot.',
        'El rastreador que encuentra su nombre ya no lee el grupo `*`. Por eso Googlebot puede entrar en `/archivo/`. Para bloquear algo a todos, repite la regla en cada grupo.',
      ],
      exercise: 'Añade `Disallow: /archivo/` al grupo de Googlebot. Ahora tampoco él puede entrar.',
    },
    slash: {
      title: 'La barra final',
      body: [
        'Una regla abarca todas las URL que empiezan por su texto. `/contenido/dummy` bloquea la carpeta, pero también `/contenido/dummy.html` y cualquier otra cosa que empiece igual.',
        '`/contenido/dummy/`, con la barra, bloquea solo la carpeta y lo que contiene. Las mayúsculas cuentan: `Dummy` no es `dummy`.',
      ],
      exercise:
        'Añade una barra al final de la regla. `/contenido/dummy.html` se abre y la carpeta sigue bloqueada.',
    },
    folders: {
      title: 'Varias carpetas',
      body: [
        'Escribe una línea `Disallow` por carpeta. No sirve separarlas con comas ni con espacios: los rastreadores lo tomarían todo por una sola ruta.',
        'Las rutas empiezan en la raíz del sitio, así que `/tmp/` no bloquea `/blog/tmp/`.',
      ],
      exercise: 'Añade una línea con `Disallow: /pruebas/` para bloquear una tercera carpeta.',
    },
    everything: {
      title: 'Bloquearlo todo',
      body: [
        'Todas las rutas empiezan por una barra, así que `Disallow: /` bloquea el sitio entero. Va bien para una copia de pruebas. Olvidarlo en el sitio público es el error más caro que se puede cometer con este archivo.',
        'Unos pocos rastreadores ignoran `*` y solo obedecen si se les nombra. Es el caso de AdsBot-Google, que revisa las páginas a las que llevan los anuncios.',
      ],
      exercise: 'Añade `User-agent: AdsBot-Google` debajo de la primera línea. Ahora se bloquea a los tres.',
    },
    emptyDisallow: {
      title: 'Un Disallow vacío',
      body: [
        '`Disallow:` sin nada detrás no bloquea nada. Es la forma tradicional de decir «adelante», y está a un solo carácter de bloquearlo todo.',
        'Quítalo cuando añadas reglas de verdad. Casi todos los rastreadores lo pasan por alto, pero Yandex lo entiende como `Allow: /`.',
      ],
      exercise: 'Añade `Disallow: /` debajo. Googlebot queda bloqueado, pero YandexBot sigue entrando.',
    },
    onlyYahoo: {
      title: 'Solo Yahoo',
      body: [
        'Para dejar pasar a un único rastreador, dale un grupo que no bloquee nada y bloquéalo todo en el grupo `*`. Usa el nombre del rastreador, no el de la empresa: el de Yahoo se llama `Slurp`.',
        'Algunos rastreadores, si no tienen grupo, toman prestado el de otro. Applebot sigue el de Googlebot. La plantilla «Un solo buscador» ya lo tiene en cuenta.',
      ],
      exercise: 'Cambia `Slurp` por `Googlebot`. Yahoo se queda fuera, Google entra y, con él, Applebot.',
    },
    emptyFile: {
      title: 'Un archivo vacío, o ninguno',
      body: [
        'Lo que no está bloqueado está permitido. Da igual que el archivo esté vacío, que solo tenga comentarios o que no exista: cualquier rastreador puede visitarlo todo.',
        'No necesitas un robots.txt para salir en los buscadores. Solo hace falta si quieres pedirles algo.',
      ],
      exercise: 'Escribe `User-agent: GPTBot` y, debajo, `Disallow: /`. Solo se bloquea a GPTBot.',
    },
    precedence: {
      title: 'Allow, comodines y qué regla gana',
      body: [
        '`Allow` hace una excepción. En una ruta, `*` equivale a cualquier texto, y un `$` final indica que la URL termina ahí. `/*.pdf$` abarca todas las URL que acaban en `.pdf`, pero no una que siga con `?v=2`.',
        'Si coinciden varias reglas, gana la más larga, esté donde esté en el grupo. En caso de empate, gana `Allow`.',
      ],
      exercise:
        'Añade `Allow: /guias/*.pdf$`. Es más larga que `/*.pdf$`, así que el mapa se abre. El otro PDF sigue bloqueado.',
    },
    status: {
      title: 'Si el archivo da un 404 o un 500',
      body: [
        'Tus reglas solo cuentan si el servidor las entrega. Si responde 404 (no encontrado), los rastreadores entienden que no hay reglas y lo visitan todo. Lo mismo ocurre con casi todas las demás respuestas 4xx, como la 403.',
        'Si responde 500 (error del servidor), o no responde, el estándar manda tratar todo el sitio como bloqueado. Google se detiene 12 horas y luego usa su última copia válida hasta 30 días. Yandex es distinto: con cualquier error, da el sitio por abierto.',
      ],
      exercise:
        'Cambia la respuesta del servidor a 500. Se bloquea hasta la portada, diga lo que diga el archivo.',
    },
    notALock: {
      title: 'Una petición, no un candado',
      body: [
        'Cualquiera puede leer tu robots.txt, y obedecerlo es voluntario. Este les dice a los curiosos dónde están exactamente las multas. Un documento solo es privado si hay que iniciar sesión para verlo.',
        'Bloquear una página tampoco la saca de los resultados: puede seguir apareciendo si otros la enlazan. Para retirarla, márcala con `noindex` y deja que los rastreadores la visiten; si no, nunca verán la marca.',
      ],
      exercise:
        'Borra la ruta y deja `Disallow:`. El archivo ya no delata nada y Googlebot puede ver el `noindex` del PDF.',
    },
  },
  statuses: { 200: '200 Correcto', 404: '404 No existe', 500: '500 Error' },
  lesson: 'Lección',
  position: (lesson, total) => `Lección ${lesson} de ${total}`,
  previous: 'Anterior',
  next: 'Siguiente',
  finish: 'Terminar',
  example: 'robots.txt de ejemplo',
  exampleHint: 'Edítalo sin miedo: tu archivo no cambia.',
  emptyFile: '(archivo vacío)',
  status: 'El servidor responde',
  verdicts: 'Veredictos',
  url: 'URL',
  elsewhere: 'Decide otro archivo',
  summary: (blocked, total) => `Bloqueadas: ${blocked} de ${total}.`,
  tryIt: 'Pruébalo',
  showMe: 'Ver la solución',
  reset: 'Volver a empezar',
  solved: 'Eso es.',
  openInEditor: 'Abrir en el editor',
  workspaceName: (title) => `Guía: ${title}`,
  opened: 'El ejemplo tiene su propio espacio de trabajo. El tuyo sigue en el menú de espacios de trabajo.',
  removeFromSearch: 'Quitar de los buscadores…',
};
