import type { en } from './en.ts';

const standard = 'Estándar (RFC 9309).';
const abandoned = 'Una propuesta antigua. No se conoce ningún rastreador que lo lea.';
const informal = 'No se ha encontrado su especificación ni se conoce ningún rastreador que lo lea.';

export const es: typeof en = {
  'user-agent': {
    meaning:
      'Nombra al rastreador al que van dirigidas las reglas de debajo. `*` representa a todo rastreador sin grupo propio.',
    readers: standard,
    value: 'Googlebot',
  },
  disallow: {
    meaning:
      'Pide a los rastreadores que no visiten las URL cuya ruta empiece así. `*` es cualquier texto y un `$` final marca el fin de la URL. Una página bloqueada aún puede salir en los resultados.',
    readers: standard,
    value: '/carrito/',
  },
  allow: {
    meaning:
      'Hace una excepción a un `Disallow`. Gana la regla más larga que coincida y, si hay empate, `Allow`.',
    readers: standard,
    value: '/carrito/ayuda',
  },
  sitemap: {
    meaning:
      'La URL completa de un sitemap. No pertenece a ningún grupo, puede repetirse y puede estar en otro dominio.',
    readers: 'Lo leen los principales buscadores.',
    value: 'https://example.com/sitemap.xml',
  },
  'crawl-delay': {
    meaning: 'Los segundos que deben esperar entre peticiones los rastreadores de este grupo.',
    readers: 'Lo leen Bing, Yahoo y algunos rastreadores de SEO e IA. Google, Yandex y Apple, no.',
    value: '5',
  },
  'content-signal': {
    meaning:
      'Declara para qué puede usarse el contenido, tras una ruta opcional: `search`, `ai-input` y `ai-train`, con `yes` o `no`, y `use`. No bloquea nada.',
    readers: 'Extensión de Cloudflare. Google no la lee.',
    value: 'search=yes, ai-train=no',
  },
  'content-usage': {
    meaning:
      'Declara para qué puede usarse el contenido, tras una ruta opcional: `search`, `ai-use` y `train-ai`, con `y` o `n`. No bloquea nada.',
    readers: 'Un borrador del IETF, que aún puede cambiar.',
    value: 'train-ai=n',
  },
  'clean-param': {
    meaning:
      'Parámetros que no cambian la página, unidos con `&`, y después una ruta opcional. Como mucho 500 caracteres.',
    readers: 'Solo lo lee Yandex.',
    value: 'ref&sid /tienda/',
  },
  host: {
    meaning: 'Indicaba la réplica preferida de un sitio. Hoy eso se hace con una redirección.',
    readers: 'Solo lo leía Yandex, y dejó de hacerlo en 2018.',
    value: 'example.com',
  },
  'request-rate': {
    meaning:
      'Cuántas peticiones pueden hacer en un periodo los rastreadores de este grupo, con un horario UTC opcional.',
    readers: 'Que se sepa, solo lo lee Seznam.',
    value: '10/1m',
  },
  'visit-time': {
    meaning: 'Las horas a las que deberían venir los rastreadores de este grupo.',
    readers: abandoned,
    value: '0100-0600',
  },
  'robot-version': { meaning: 'La versión del formato que usa un grupo.', readers: abandoned, value: '2.0' },
  comment: {
    meaning: 'Una observación para quien gestiona el rastreador.',
    readers: abandoned,
    value: 'Mejor de noche',
  },
  noindex: {
    meaning:
      'Servía para sacar páginas de los resultados. Usa en su lugar una etiqueta meta o una cabecera `noindex`.',
    readers: 'Google dejó de leerlo en septiembre de 2019.',
    value: '/borradores/',
  },
  license: {
    meaning:
      'La URL completa de una licencia del contenido. Las líneas de un grupo sustituyen a las anteriores al primer grupo.',
    readers: 'Lo leen los rastreadores compatibles con RSL 1.0.',
    value: 'https://example.com/licencia.xml',
  },
  agentmap: {
    meaning: 'La URL de un catálogo de lo que el sitio ofrece a los agentes de IA.',
    readers: 'Una extensión que, hasta donde se sabe, los buscadores no leen.',
    value: 'https://example.com/.well-known/ard.json',
  },
  schemamap: {
    meaning: 'La URL de un índice de los datos estructurados del sitio.',
    readers: 'Una extensión de NLWeb, que también escribe Yoast.',
    value: 'https://example.com/schemamap.xml',
  },
  llms: {
    meaning: 'La URL del llms.txt del sitio.',
    readers: informal,
    value: 'https://example.com/llms.txt',
  },
  'llm-policy': {
    meaning: 'La URL de la política del sitio sobre modelos de lenguaje.',
    readers: informal,
    value: 'https://example.com/politica-ia',
  },
};
