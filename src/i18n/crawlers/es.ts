import { formatsFor } from '../format.ts';
import type { en } from './en.ts';

const { month } = formatsFor('es');

export const es: typeof en = {
  choose: 'Elige un rastreador',
  search: 'Busca o escribe cualquier nombre',
  noMatch: 'Ningún rastreador coincide.',
  notInCatalogue: 'No está en el catálogo',
  retired: 'retirado',
  section: {
    common: 'Habituales',
    named: 'En este archivo',
    catalogue: 'Más rastreadores',
    matches: 'Coincidencias',
    several: 'Usar todos estos nombres',
    custom: 'Usar el nombre tal cual',
  },
  purpose: {
    search: 'buscador',
    'ai-training': 'entrenamiento de IA',
    'ai-search': 'búsqueda con IA',
    'user-fetch': 'a petición de un usuario',
    ads: 'anuncios',
    seo: 'SEO',
    archive: 'archivo web',
    preview: 'vistas previas de enlaces',
    other: 'otros usos',
    unknown: 'finalidad desconocida',
  },
  fact: {
    operator: 'Operador',
    purpose: 'Finalidad',
    order: 'Grupos que busca, por orden',
    star: 'Sigue el grupo *',
    honours: 'Respeta robots.txt',
    crawlDelay: 'Lee Crawl-delay',
    reading: 'Portero lee el archivo',
  },
  answer: { yes: 'Sí', no: 'No', partly: 'No siempre', unknown: 'Sin confirmar' },
  unconfirmed: (value) => `${value} (sin confirmar)`,
  reading: {
    google: 'como el analizador de Google',
    standard: 'según el estándar, RFC 9309',
    yandex: 'como el comprobador de Yandex',
  },
  anyAbout: 'Representa a cualquier rastreador que ningún grupo del archivo nombre.',
  unknownAbout: 'Portero no conoce este rastreador y supone que sigue el estándar.',
  noFetch: 'Este nombre no descarga nada. Expresa una preferencia que aplican otros rastreadores.',
  borrowsRules: (agent) =>
    `Según se informa, si ningún grupo lo nombra, ${agent} sigue tus reglas para otros buscadores, y su operador no dice cuáles. Para estar seguro de su veredicto, nómbralo.`,
  noToken: 'Este rastreador no tiene nombre propio, así que ningún grupo puede dirigirse a él.',
  retiredAbout: (successor) => `Este nombre ya no se usa.${successor ? ` Lo sustituye ${successor}.` : ''}`,
  claims: (asOf) => `Son datos declarados a fecha de ${month(asOf)}, no mediciones.`,
  secondHand: 'Proceden de terceros, no directamente de la documentación del operador.',
  docs: 'Documentación',
};
