import { en } from './en.ts';

export const es: typeof en = {
  platforms: { ...en.platforms, server: 'Otro alojamiento, o mi propio servidor' },
  starter: {
    heading: (host) => `robots.txt de ${host}`,
    sitemap: {
      found: 'La lista de tus páginas',
      unchecked: 'La lista de tus páginas. Comprueba que se abre',
      missing: 'No se encontró un sitemap. Si añades uno,\n# quita el # de la línea siguiente',
    },
  },
  title: 'Crea tu robots.txt',
  intro: 'Sáltate las preguntas que no tengas claras.',
  address: 'La dirección de tu sitio',
  addressHint: 'Si ya tiene un robots.txt, partirás de él. No se cambia nada en tu sitio.',
  platform: '¿Con qué está hecho?',
  notSure: 'No lo sé',
  lockedPlatform: (name) =>
    `${name} no permite cambiar robots.txt. Aun así, puedes ver qué hace el tuyo y cómo rechazar allí a los rastreadores de IA.`,
  training: '¿Se puede entrenar la IA con tus páginas?',
  stances: {
    allow: { label: 'Sí', hint: 'No se añade nada.' },
    refuse: {
      label: 'No',
      hint: 'Pide a los rastreadores de entrenamiento que no entren. Sigues en los buscadores.',
    },
    later: { label: 'Lo decidiré luego', hint: 'Todo queda como está.' },
  },
  start: 'Empezar',
  back: 'Atrás',
  looking: (host) => `Buscando el robots.txt de ${host}…`,
  skipSitemaps: 'Seguir sin mis páginas',

  example: 'El archivo aún contiene partes del ejemplo',
  exampleHint: 'Estas líneas se escribieron para un sitio inventado, y pueden no servir para el tuyo.',

  brought: {
    noLiveFile: (host) => `${host} no sirve ninguna regla, así que el archivo empieza vacío.`,
    built: (folder) => `Estás editando una copia del robots.txt de ${folder}.`,
    liveChanged: (host) =>
      `El robots.txt de ${host} ha cambiado desde que Portero lo vio. Aquí los veredictos siguen siendo los de tu copia.`,
    liveDiffers: (host) =>
      `El robots.txt de ${host} no es aquel del que partiste. Aquí los veredictos son los de tu copia.`,
    builtDiffers: (folder) =>
      `${folder} tiene otro robots.txt. Aquí los veredictos siguen siendo los de tu copia.`,
    use: 'Editar ese archivo',
  },

  started: {
    live: (host) => `Estás editando una copia del archivo de ${host}.`,
    none: (host) => `${host} aún no tiene robots.txt: aquí tienes uno para empezar.`,
    unknown: 'Aquí tienes un robots.txt para empezar.',
    withoutCloudflare: 'Se han omitido las líneas que Cloudflare le pone delante.',
    guessed: (name) => `El sitio parece usar ${name}.`,
    refused: 'Se ha añadido el rechazo al entrenamiento de IA.',
    alreadyRefused: 'Ya rechaza el entrenamiento de IA.',
    notRefused: 'No se ha podido rechazar el entrenamiento de IA: Política de IA explica por qué.',
    stillRefused: 'Bloquea algunos rastreadores de entrenamiento: puedes admitirlos en Política de IA.',
  },
};
