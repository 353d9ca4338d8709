import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count, list, month, number } = formatsFor('es');

export const es: typeof en = {
  title: 'Política de IA',
  intro: 'Desactiva lo que no quieras. Los buscadores nunca se ven afectados.',
  purposes: 'Permitir rastreadores de IA para',
  purpose: {
    'ai-training': { name: 'Entrenamiento', about: 'Recopilan tus páginas para entrenar modelos de IA.' },
    'ai-search': {
      name: 'Búsqueda y respuestas con IA',
      about: 'Indexan tus páginas para citarlas y enlazarlas en sus respuestas.',
    },
    'user-fetch': {
      name: 'Visitas a petición de un usuario',
      about: 'Abren una página porque alguien se lo pide a un asistente.',
    },
    unknown: {
      name: 'Otros rastreadores de IA',
      about: 'Extractores y proveedores de datos de finalidad desconocida.',
    },
  },
  mixed: (blocked, all) => `Bloqueados: ${number(blocked)} de ${number(all)}`,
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
  blockedIn: (folders) => `bloqueado en ${folders}`,
  blockedEverywhere: 'bloqueado en todo el sitio',
  hasExceptions: 'un Allow hace excepciones',
  shutOut: 'bloqueado por el grupo *',
  narrowed: (names) =>
    `El archivo cierra todo el sitio a ${list(names.length > 3 ? [...names.slice(0, 2), `${number(names.length - 2)} más`] : names)}. Al elegir carpetas, se les abre el resto del sitio.`,
  keepBlocked: 'Mantenerles cerrado todo el sitio',
  starBlocksSite:
    'El grupo * bloquea todo el sitio, también a los rastreadores de IA. Aquí nunca se abre lo que bloquea *: cambia antes ese grupo.',
  where: 'Dónde se bloquea',
  wholeSite: 'En todo el sitio',
  chosenFolders: 'En algunas carpetas',
  folders: 'Carpetas, una por línea',
  foldersHint: 'En el resto del sitio, estos rastreadores conservan las reglas del grupo *.',
  noFolders: 'Escribe al menos una carpeta, como /articulos/.',
  notAFolder: (typed) => `«${typed}» no es una carpeta. Escribe una ruta como /articulos/, sin *, ? ni #.`,
  signals: 'Declarar además una preferencia',
  signalsHint: 'Estas líneas no bloquean nada, y los rastreadores que no las conocen las pasan por alto.',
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
