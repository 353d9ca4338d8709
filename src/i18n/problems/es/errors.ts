import { FIELD_NAMES } from '../../../robots/fields.ts';
import { code, codePointName, sentences, type Wordings } from '../wording.ts';
import { count, number, outcome, plural, some } from './phrases.ts';

const ignoredBy = (googleReads: boolean) =>
  googleReads
    ? 'Google lo tolera, pero los demás rastreadores se saltan la línea.'
    : 'Los rastreadores se saltan la línea.';

const CHARACTERS: Readonly<Record<number, string>> = {
  160: 'un espacio de no separación',
  173: 'un guion opcional',
  8203: 'un espacio de ancho cero',
  8206: 'una marca de dirección',
  8207: 'una marca de dirección',
  65279: 'una marca de orden de bytes',
};

export const errors = {
  'not-robots-txt': {
    title: 'Esto no es un robots.txt',
    explanation: ({ format, hasRules }) =>
      sentences(
        format === 'binary' ? 'Son datos binarios, no texto.' : `Esto es ${format}, no una lista de reglas.`,
        hasRules
          ? 'Los rastreadores toman las líneas que resulten ser registros y se saltan el resto.'
          : 'Los rastreadores no encuentran ninguna regla, así que todo el sitio queda abierto.',
        format === 'RTF'
          ? 'Guarda el archivo como texto sin formato.'
          : 'Revisa qué envía tu servidor en `/robots.txt`.',
      ),
  },
  'template-source': {
    title: 'Esto es el código fuente de un robots.txt',
    explanation: ({ kind }) =>
      sentences(
        kind === 'code' ? 'Es un programa que genera el archivo.' : 'Es una plantilla que tu sitio rellena.',
        'Los rastreadores reciben el resultado, así que revisa ese: abre el `/robots.txt` de tu sitio o el de su carpeta de compilación.',
        'Si esto ya es el resultado, el sitio no lo está procesando.',
      ),
  },
  'not-utf8': {
    title: 'El archivo no se guardó en UTF-8',
    explanation: ({ encoding, affectsRecords }) =>
      sentences(
        encoding !== 'windows-1252'
          ? 'El original está en UTF-16, donde rastreadores como Googlebot no encuentran ninguna regla.'
          : affectsRecords
            ? 'El original está en Windows-1252, así que los rastreadores leen mal sus tildes, eñes y símbolos.'
            : 'El original está en Windows-1252. De momento solo afecta a los comentarios.',
        'Descárgalo desde aquí para tenerlo en UTF-8 y publica esa versión.',
      ),
  },
  'too-large': {
    title: ({ isOver }) =>
      isOver ? 'Los rastreadores dejan de leer aquí' : 'El archivo roza el límite de tamaño',
    explanation: ({ bytes, isOver, unreadRules }, { example }) =>
      sentences(
        `El archivo ocupa ${number(bytes)} bytes y Google solo lee los primeros 512.000.`,
        isOver &&
          unreadRules > 0 &&
          `${plural(unreadRules, 'Se pierde', 'Se pierden')} ${count(unreadRules, 'regla', 'reglas')}.`,
        outcome(example),
        isOver
          ? 'Yandex ignora el archivo entero.'
          : 'Si los supera, se pierden las últimas reglas y Yandex las ignora todas.',
        'Quita las reglas redundantes, bloquea carpetas o marca los documentos sueltos con `noindex`. El archivo es público, así que además publica la lista de lo que bloquea.',
      ),
  },
  'rule-outside-group': {
    title: 'Esta regla no se aplica a ningún rastreador',
    explanation: ({ record }, { example }) =>
      sentences(
        `${code(record)} no tiene encima ninguna línea \`User-agent\`, así que se ignora.`,
        outcome(example),
      ),
    fix: 'Añadir User-agent: * encima',
  },
  'misspelt-field': {
    title: 'El nombre del campo está mal escrito',
    explanation: ({ written, field, googleReads }, { example }) =>
      sentences(
        `${code(written)} no es un campo.`,
        googleReads
          ? `Google lo toma por \`${FIELD_NAMES[field]}\`, pero los demás rastreadores se saltan la línea.`
          : ignoredBy(false),
        field === 'user-agent' && 'Para ellos, las reglas de debajo son del grupo anterior, o de ninguno.',
        outcome(example),
      ),
    fix: ({ field }) => `Cambiar a ${FIELD_NAMES[field]}`,
  },
  'missing-colon': {
    title: 'Faltan los dos puntos',
    explanation: ({ field, googleReads }, { example }) =>
      sentences(
        `\`${FIELD_NAMES[field]}\` no lleva dos puntos detrás.`,
        ignoredBy(googleReads),
        outcome(example),
      ),
    fix: 'Añadir los dos puntos',
  },
  'unreadable-line': {
    title: 'Los rastreadores no entienden esta línea',
    explanation: ({ text, looksLike }) =>
      sentences(
        `${code(text)} no es un registro ni un comentario, así que no hace nada.`,
        looksLike === 'sitemap' && 'La dirección de un sitemap necesita `Sitemap:` delante.',
        looksLike === 'path' && 'Cada ruta necesita su propio `Disallow:` o `Allow:`.',
      ),
    fix: ({ looksLike }) => (looksLike === 'sitemap' ? 'Añadir Sitemap:' : 'Convertir en comentario'),
  },
  'several-records': {
    title: 'Hay varios registros en una línea',
    explanation: ({ records, first }, { example }) =>
      sentences(
        `Los rastreadores leen un registro por línea, así que toman estos ${number(records)} por un solo ${code(first)}.`,
        outcome(example),
      ),
    fix: 'Dividir la línea',
  },
  'several-agents': {
    title: 'Hay varios rastreadores en una línea',
    explanation: ({ agents }, { example }) =>
      sentences(
        `Una línea \`User-agent\` nombra a un solo rastreador. De ${some(agents.map(code))}, como mucho el primero sigue este grupo.`,
        outcome(example),
      ),
    fix: 'Poner uno por línea',
  },
  'path-not-rooted': {
    title: 'Esta ruta no coincide con ninguna URL',
    explanation: ({ value }, { example }) =>
      sentences(`La ruta de toda URL empieza por \`/\`, y ${code(value)} no.`, outcome(example)),
    fix: ({ meant }) => (meant?.startsWith('/*') ? 'Buscarlo en toda la URL' : 'Empezar por una barra'),
  },
  'url-as-path': {
    title: 'Una URL completa no coincide con nada',
    explanation: ({ path, host, isOtherHost }, { example }) =>
      sentences(
        'Las reglas se comparan solo con la ruta, sin el protocolo ni el dominio.',
        outcome(example),
        (isOtherHost || path === '/') && `Si ${code(host)} es otro dominio, necesita su propio robots.txt.`,
      ),
    fix: 'Dejar solo la ruta',
  },
  'comment-cuts-path': {
    title: 'Un # corta esta ruta',
    explanation: ({ written, read }, { example }) =>
      sentences(
        `\`#\` abre un comentario, así que los rastreadores leen ${code(written)} como ${read === '' ? 'una regla vacía' : code(read)}.`,
        outcome(example),
        'Ninguna regla alcanza lo que va tras el `#` de una URL. Si querías un comentario, pon un espacio delante.',
      ),
  },
  'invisible-character': {
    title: 'Hay un carácter invisible en esta línea',
    explanation: ({ codePoint }, { example }) =>
      sentences(
        `La línea contiene ${CHARACTERS[codePoint] ?? 'un carácter que no se ve'} (${codePointName(codePoint)}), que los rastreadores toman como parte del nombre o del valor.`,
        outcome(example),
      ),
    fix: 'Quitarlo',
  },
  'bad-sitemap': {
    title: 'Los rastreadores no encuentran este sitemap',
    explanation: ({ value, fault }) =>
      ({
        empty: 'La línea no da ninguna dirección.',
        wrapped: 'La dirección está en la línea siguiente, donde los rastreadores no la buscan.',
        relative: `${code(value)} es solo una ruta. Un sitemap necesita su URL completa, empezando por \`https://\`.`,
        several: 'La línea contiene varias direcciones, que los rastreadores toman por una sola.',
        malformed: `${code(value)} no es una URL completa, como \`https://example.com/sitemap.xml\`.`,
      })[fault],
    fix: ({ fault }) =>
      ({
        empty: 'Quitar la línea',
        wrapped: 'Unir las líneas',
        relative: 'Escribir la URL completa',
        several: 'Poner una por línea',
        malformed: 'Escribir la URL completa',
      })[fault],
  },
  'placeholder-sitemap': {
    title: 'Este sitemap no está en tu sitio',
    explanation: ({ host, kind }) =>
      sentences(
        {
          local: `${code(host)} es una dirección local, a la que los rastreadores no llegan.`,
          unset: `${code(host)} es lo que se escribe al compilar cuando falta la dirección del sitio.`,
          sample: `${code(host)} parece un ejemplo que nadie cambió.`,
          staging: `${code(host)} parece una copia de pruebas de tu sitio.`,
        }[kind],
        'Escribe la dirección pública de tu sitio, aquí o en los ajustes de lo que genere este archivo.',
      ),
    fix: 'Usar la dirección de tu sitio',
  },
} satisfies Partial<Wordings>;
