import type { en } from './en.ts';

export const es: typeof en = {
  results: {
    identical: (host) => [
      'Idéntico',
      `Tu archivo está publicado en ${host}. Has terminado. Los rastreadores pueden seguir usando su copia anterior un día, más o menos.`,
    ],
    'behind-cloudflare': (host) => [
      'Tu archivo está publicado',
      `${host} lo sirve, con líneas añadidas por Cloudflare. Los rastreadores leen todo.`,
    ],
    'same-meaning': (host) => [
      'Mismo significado',
      `El texto de ${host} no es exactamente el tuyo, pero dice lo mismo a todos los rastreadores.`,
    ],
    'same-verdicts': (host) => [
      'Distinto',
      `${host} bloquea las mismas URL que tu archivo, pero cambian otras líneas, como un sitemap, una espera o una señal de IA.`,
    ],
    different: (host) => ['Distinto', `Las reglas publicadas en ${host} no son las de tu archivo.`],
    undecided: (host) => [
      'Texto distinto',
      `Las reglas de ${host} y las tuyas son demasiado complejas para saber si significan lo mismo.`,
    ],
  },
  causes: {
    missing: () => [
      'El archivo no está subido.',
      'El sitio no tiene un robots.txt propio. Si ya lo subiste, comprueba que está en la carpeta raíz y que se llama exactamente robots.txt.',
    ],
    page: () => [
      'En su lugar se sirve una página web.',
      'Muchos sitios responden con una página cuando falta un archivo. Comprueba que el tuyo está en la carpeta raíz y que ninguna redirección captura su dirección.',
    ],
    'no-file': () => [
      'El archivo no está subido, o se sirve una página web en su lugar.',
      'Comprueba que está en la carpeta raíz, que se llama exactamente robots.txt y que ninguna redirección captura su dirección.',
    ],
    cached: () => [
      'Una caché sigue sirviendo la copia antigua.',
      'Tu archivo nuevo está en el servidor. Vacía la caché de tu CDN, tu alojamiento o tu plugin de caché, o espera a que caduque.',
    ],
    cloudflare: () => [
      'Cloudflare pone sus propias líneas delante.',
      'Si no las quieres, desactiva su ajuste de robots.txt en Cloudflare, en Security → Settings → Bot traffic.',
    ],
    'added-lines': () => [
      'Tu archivo está, pero con líneas añadidas.',
      'Las añade una CDN, un plugin o tu plataforma. Busca allí un ajuste de robots.txt o de rastreadores de IA.',
    ],
    'not-uploaded': () => [
      'Parece que aún no has subido el archivo nuevo.',
      'En el sitio sigue una versión anterior. Si ya lo subiste, revisa la carpeta y el nombre, y vacía la caché de tu CDN o tu alojamiento.',
    ],
    'edited-since': () => [
      'Has editado el archivo después de descargarlo.',
      'En el sitio está tu última descarga. Vuelve a descargar el archivo y publícalo.',
    ],
    staging: () => [
      'Parece el archivo de un sitio de pruebas.',
      'Deja a Google fuera de todo el sitio. Si quieres que te encuentren, sustitúyelo ya y comprueba que el próximo despliegue no lo repone.',
    ],
    'staging-host': (host) => [
      'Parece el archivo de un sitio de pruebas.',
      `Su sitemap está en ${host}. Revisa qué archivo copia tu despliegue.`,
    ],
    unknown: () => [
      'No es ninguna de tus versiones.',
      'Puede que la tuya aún no esté subida, o que una caché sirva una copia antigua. También puede haberla cambiado tu plataforma, un plugin u otra persona.',
    ],
  },
  addressHint: 'Portero lee su robots.txt y lo compara con el tuyo.',
  compare: 'Comparar',
  otherAddress: 'Cambiar la dirección',
  again: 'Volver a comprobar',
  done: 'Listo',
  effect: 'Qué cambiaría tu archivo',
  lines: 'Las líneas, del archivo publicado al tuyo',
  makeBaseline: 'Usar el publicado como referencia',
  baselineHint: 'El panel Cambios mide tus ediciones a partir de la referencia.',
};
