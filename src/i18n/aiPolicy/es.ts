import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, month, number } = formatsFor('es');

export const es: typeof en = {
  title: 'Política de IA',
  intro: 'Desactiva lo que no quieras. Los buscadores nunca se ven afectados.',
  purposes: 'Permitir rastreadores de IA para',
  purpose: {
    'ai-training': {
      name: 'Entrenamiento',
      about: 'Recopilan tus páginas para entrenar modelos de IA.',
      google:
        'Google-Extended también decide si Gemini puede usar tus páginas en sus respuestas («grounding»). No afecta a la Búsqueda de Google.',
    },
    'ai-search': {
      name: 'Búsqueda y respuestas con IA',
      about: 'Indexan tus páginas para citarlas y enlazarlas en sus respuestas.',
      google:
        'Los resúmenes con IA de Google (AI Overviews) dependen de Googlebot, así que ningún interruptor de aquí saca una página de ellos. Search Console puede excluir tu sitio, en los ajustes de IA generativa de la Búsqueda.',
    },
    'user-fetch': {
      name: 'Visitas a petición de un usuario',
      about: 'Abren una página porque alguien se lo pide a un asistente.',
      google: '',
    },
    unknown: {
      name: 'Otros rastreadores de IA',
      about: 'Extractores y proveedores de datos de finalidad desconocida.',
      google: '',
    },
  },
  mixed: ({ blocked, partly, all }) =>
    partly === all
      ? 'Bloqueados en parte'
      : blocked === 0
        ? `Bloqueados en parte: ${number(partly)} de ${number(all)}`
        : `Bloqueados: ${number(blocked)} de ${number(all)}${partly > 0 ? `; en parte, ${number(partly)}` : ''}`,
  allowed: 'Permitidos',
  blocked: 'Bloqueados',
  crawlers: (crawlers) => `Elegir entre ${count(crawlers, 'rastreador', 'rastreadores')}`,
  ignoring: (tokens) => `Según se informa, ignoran robots.txt siempre o a veces: ${list(tokens)}.`,
  honours: {
    no: 'ignora robots.txt',
    partly: 'puede ignorar robots.txt',
    unknown: 'no consta que lo respete',
  },
  noFetch: 'es una preferencia: no descarga nada',
  blockedIn: (folders, hasExceptions) =>
    `Bloqueados${folders === null ? '' : ` en ${count(folders, 'carpeta', 'carpetas')}`}${hasExceptions ? ', con excepciones' : ''}`,
  searchConsoleHelp: 'Ayuda de Google',
  names: {
    summary: 'Bloquear más rastreadores por su nombre',
    label: 'Nombres',
    hint: 'Escribe nombres, o pega una lista o un robots.txt. A los que no tienen interruptor se les bloquea todo el sitio.',
    leftOut: (names) => `Se omite: ${names}.`,
    fault: {
      search: 'La política de IA nunca bloquea a un buscador.',
      service: 'Dejarían de funcionar las vistas previas de enlaces o los anuncios.',
      generic: 'Otros rastreadores hallarían en su nombre una palabra tan común.',
      'no-name': 'El nombre de un rastreador es algo como ExampleBot.',
    },
  },
  ownBlock: (folders) => `tus propias reglas le bloquean ${folders ?? 'todo el sitio'}`,
  hasExceptions: 'un Allow hace excepciones',
  shutOut: 'bloqueado por el grupo *',
  ownRules: (names) => `Hay líneas escritas por ti que afectan a ${names}. Los interruptores no las tocan.`,
  signalNamed: (signal) => `la señal ${signal}`,
  removeOwn: 'Quitar también mis propias líneas',
  starBlocksSite:
    'El grupo * bloquea todo el sitio, también a los rastreadores de IA sin grupo propio. Aquí nunca se abre lo que bloquea *: cambia antes ese grupo.',
  where: 'Dónde se bloquea',
  wholeSite: 'En todo el sitio',
  chosenFolders: 'En algunas carpetas',
  folders: 'Carpetas, una por línea',
  foldersHint: 'En el resto del sitio, estos rastreadores conservan las reglas que siguen ahora.',
  needsFolders: 'Escribe al menos una carpeta, como /articulos/.',
  notAFolder: (typed) => `«${typed}» no es una carpeta de este sitio.`,
  folderExample: 'Escribe una ruta como `/articulos/`.',
  signals: 'Declarar además estas decisiones con señales',
  signalsHint: 'Líneas adicionales que dicen a todos los rastreadores lo que no quieres. No bloquean nada.',
  signalsNeedBlock: 'Para cuando desactives el entrenamiento o las respuestas con IA.',
  chooseSignals: 'Elegir entre 5 señales',
  preference:
    'Borrador individual. Según se informa, Microsoft, Google, OpenAI y Anthropic prevén admitirlo.',
  field: {
    'content-signal': 'Extensión de un proveedor, Cloudflare.',
    'content-usage': 'Borrador del IETF. Sus etiquetas aún pueden cambiar.',
  },
  refusal: { 'ai-training': 'No entrenar', 'ai-search': 'No usar en respuestas de IA' },
  asOf: (asOf) =>
    `Datos de ${month(asOf)}, según los operadores y listas públicas. robots.txt pide, pero no puede obligar.`,
};
