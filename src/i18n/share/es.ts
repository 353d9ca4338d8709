import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { count } = formatsFor('es');

export const es: typeof en = {
  title: 'Compartir',
  link: 'Enlace',
  copied: 'El enlace está en tu portapapeles.',
  length: (characters) => `Tiene ${count(characters, 'carácter', 'caracteres')}.`,
  hint: 'No se sube nada: todo va en el enlace. Cada cambio posterior crea uno nuevo.',
  holds: 'Quien tenga el enlace verá',
  parts: {
    file: 'Tu robots.txt, con sus comentarios',
    baseline: 'La versión de referencia con la que lo comparas',
    name: (name) => `El nombre del espacio de trabajo, «${name}»`,
    site: (origins) => `La dirección del sitio, ${origins.join(', ')}`,
    liveSince: 'El día desde el que rige el archivo publicado',
    platform: 'La plataforma del sitio',
    choices: 'Los rastreadores que has elegido y los problemas que has silenciado',
    checks: (checks) => count(checks, 'comprobación', 'comprobaciones'),
    humans: 'Tu humans.txt, con sus nombres y datos de contacto',
    source: (urls, name) => `${count(urls, 'URL', 'URL')} de «${name}»`,
    facts: {
      clicks: 'con sus clics',
      hits: 'con sus peticiones',
      pages: 'con lo que se sabe de cada página',
    },
  },
  withLogs: 'Incluir lo que pidieron los rastreadores, según los registros del servidor',
  logsHint:
    'Quedan fuera las URL que solo pidieron personas o que parecen contener un secreto, y las direcciones de los visitantes.',
  long: 'Algunos programas de correo y de chat cortan los enlaces tan largos. Si ocurre, envía el archivo de proyecto.',
  omitted: (urls) =>
    `${count(urls, 'URL', 'URL')} alargarían demasiado el enlace y se quedan fuera. El archivo de proyecto sí las incluye.`,
  tooLarge: 'Este archivo es demasiado grande para un enlace. Envía el archivo de proyecto.',
  projectHolds:
    'El archivo de proyecto lleva todo el espacio de trabajo, con todas las URL y las versiones anteriores del archivo.',
  projectHoldsLogs:
    'El archivo de proyecto lleva todo el espacio de trabajo, con las versiones anteriores del archivo y todas las URL, también las de los registros.',
  copyLink: 'Copiar el enlace',
  project: 'Descargar el proyecto',
};
