import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

const KEPT = { urls: 'las URL', checks: 'las comprobaciones', humans: 'el humans.txt' };
const list = new Intl.ListFormat('es');

export const es: typeof en = {
  untitled: 'Sin título',
  pasted: 'El texto pegado',
  example: {
    name: 'Sitio de ejemplo',
    site: 'es',
    noSlash: '/contenido/dummy también bloquea dummy.html.',
    slash: 'Escribe /contenido/dummy/ y mira el sitio.',
    noTraining: 'Sin entrenamiento de IA',
  },
  opened: (previous) => `Abierto en un espacio de trabajo nuevo. «${previous}» sigue en tu lista.`,
  kept: (parts, site) => `Portero ha traído ${list.format(parts.map((part) => KEPT[part]))} de ${site}.`,
  otherSite: 'Es otro sitio',
  notKept: (parts, site) =>
    `Portero no ha traído ${list.format(parts.map((part) => KEPT[part]))} de ${site}.`,
  sameSite: 'Es el mismo sitio: traer',
  cloudflare: {
    found: 'Algunas de estas líneas las añade Cloudflare. Si las subes, se servirán dos veces.',
    remove: 'Quitarlas',
  },
  hasErrors: (errors) =>
    `Tiene ${count(errors, 'error', 'errores')}: los rastreadores no lo leerán como parece.`,
  seeProblems: 'Ver problemas',
  downloaded: 'Descargado. No tiene efecto hasta que esté en tu sitio.',
  badLink: {
    'cut-off':
      'Este enlace está cortado: le falta el final. Pídelo otra vez, o pide el archivo de proyecto. Tu trabajo sigue intacto.',
    corrupt: 'Este enlace está dañado y no se puede leer. Pídelo otra vez. Tu trabajo sigue intacto.',
    'newer-version':
      'Este enlace se creó con una versión más reciente de Portero. Actualiza y vuelve a abrirlo. Tu trabajo sigue intacto.',
    'too-large': 'Este enlace es demasiado grande: descomprimido pasa de 16 MB. Tu trabajo sigue intacto.',
    'not-a-project': 'Este enlace no es de Portero. Tu trabajo sigue intacto.',
  },
  badProject: {
    'cut-off': (name) => `${name} está cortado: falta el final del proyecto.`,
    corrupt: (name) => `${name} es un archivo de proyecto dañado y no se puede leer.`,
    'newer-version': (name) =>
      `${name} se guardó con una versión más reciente de Portero. Actualiza y vuelve a abrirlo.`,
    'too-large': (name) => `${name} es demasiado grande: un proyecto admite 500 MB y 2 millones de URL.`,
    'not-a-project': (name) => `${name} no es un archivo de proyecto de Portero.`,
  },
  badStored: (name, fault) =>
    fault === 'newer-version'
      ? `«${name}» se guardó con una versión más reciente de Portero. Actualiza para abrirlo.`
      : `El espacio de trabajo «${name}» está dañado y no se puede abrir.`,
  badRobots: {
    binary: (name) => `${name} es un archivo binario, no un robots.txt. Si es texto, guárdalo como UTF-8.`,
    'too-large': (name) =>
      `${name} es demasiado grande: pasa de 10 MB. Los rastreadores solo leen los primeros 500 KiB de un robots.txt.`,
  },
  unreadable: (name) => `No se ha podido leer ${name}. Puede que se haya movido o que sea una carpeta.`,
};
