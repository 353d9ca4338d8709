import { FIELD_NAMES, type Field } from '../../../robots/fields.ts';
import { code, sentences, shown, type Wordings } from '../wording.ts';
import { count, outcome, plural, some, url, who } from './phrases.ts';

const VALUE_FORMS: Partial<Record<Field, string>> = {
  'crawl-delay': 'Escribe un número de segundos, como `5`.',
  'content-signal': 'Admite `search`, `ai-input` y `ai-train`, como en `search=yes, ai-train=no`.',
  'content-usage': 'Admite `search`, `ai-use` y `train-ai`, como en `search=y, train-ai=n`.',
  'clean-param': 'Une los nombres con `&` y, si quieres, añade una ruta, como en `ref&sid /tienda/`.',
};

export const warnings = {
  'merged-groups': {
    title: 'Dos grupos se han fundido en uno',
    explanation: ({ agentLine, ruleLine, blocksEverything }, { example, line }) =>
      sentences(
        example &&
          `${who(example)} no puede rastrear ${blocksEverything ? 'nada del sitio' : url(example)}, porque las líneas ${agentLine} y ${line} forman un solo grupo.`,
        `Solo una línea \`Allow\` o \`Disallow\` separa dos grupos, así que la línea ${ruleLine} se aplica a ambos.`,
      ),
    fix: 'Separar los grupos',
  },
  'blocks-everything': {
    title: 'Todo el sitio está cerrado a los buscadores',
    explanation: ({ agents, isStar }) => {
      const names = agents.length > 0 ? some(agents) : 'Un buscador sin grupo propio';
      return sentences(
        `${names} no ${agents.length > 1 ? 'pueden' : 'puede'} rastrear ninguna página${isStar && agents.length > 0 ? ', y tampoco los demás rastreadores sin grupo propio' : ''}.`,
        'Las páginas desaparecen de los resultados o salen sin descripción.',
        isStar && 'Eso conviene a un sitio de pruebas, pero no a uno público.',
      );
    },
  },
  'lost-star-rules': {
    title: 'Este grupo reabre lo que * bloquea',
    explanation: ({ agent, rules, isExactCount, starLine }, { example }) =>
      sentences(
        outcome(example),
        `Un rastreador con grupo propio ignora el grupo \`*\`, así que ${shown(agent)} se libra de`,
        rules === 1
          ? `la línea ${starLine}.`
          : `la línea ${starLine} y de ${isExactCount ? '' : 'al menos '}${count(rules - 1, 'regla más', 'reglas más')}.`,
      ),
    fix: ({ rules }) => plural(rules, 'Copiar aquí la regla', 'Copiar aquí las reglas'),
  },
  'conflicting-rules': {
    title: 'Dos reglas se contradicen',
    explanation: ({ value, winnerLine, allowWins, inOtherGroup }, { example }) =>
      sentences(
        `La línea ${winnerLine} ${allowWins ? 'permite' : 'bloquea'} ${code(value)} y prevalece sobre esta.`,
        outcome(example),
        inOtherGroup && 'Los grupos que nombran al mismo rastreador cuentan como uno.',
        inOtherGroup && allowWins && value === '/'
          ? 'Si es una CDN la que añade ese grupo encima de tu archivo, desactívalo en sus ajustes.'
          : 'Quita la que no quieras.',
      ),
  },
  'space-in-path': {
    title: 'Esta ruta contiene un espacio',
    explanation: ({ value, isList }, { example }) =>
      sentences(
        isList
          ? `Una regla admite una sola ruta, así que los rastreadores buscan ${code(value)} tal cual.`
          : `Los rastreadores piden los espacios como \`%20\`, así que para Google ${code(value)} no coincide con ninguna URL.`,
        outcome(example),
      ),
    fix: ({ value, isList }) =>
      isList ? 'Poner una por línea' : /^\/\s+\S+$/.test(value) ? 'Quitar el espacio' : 'Escribirlo como %20',
  },
  'regex-in-path': {
    title: 'Las expresiones regulares no funcionan aquí',
    explanation: ({ syntax }, { example }) =>
      sentences(
        `Solo son especiales \`*\` y un \`$\` final, así que ${code(syntax)} no se lee como esperas.`,
        outcome(example),
      ),
    fix: 'Reescribir el patrón',
  },
  'blocks-assets': {
    title: 'Se bloquean archivos que las páginas necesitan',
    explanation: ({ kind }, { example }) =>
      sentences(
        outcome(example),
        kind === 'images'
          ? 'Los enlaces compartidos en redes sociales pierden la vista previa si su imagen está bloqueada.'
          : `Sin los ${kind === 'styles' ? 'estilos' : 'scripts'} de una página, un buscador no la ve como los visitantes y puede posicionarla peor.`,
      ),
    fix: ({ isFolder }) => (isFolder ? 'Permitir CSS y JS' : 'Quitar la regla'),
  },
  'suspect-agent': {
    title: 'Puede que ningún rastreador atienda a este nombre',
    explanation: ({ written, meant, fault }, { example }) =>
      sentences(
        {
          'near-miss': `${code(written)} parece referirse a ${meant === '*' ? 'todos los rastreadores, lo que se escribe `*`' : `${meant}, que no atiende a ese nombre`}.`,
          'browser-string': `${code(written)} es la identificación completa de un navegador, pero los rastreadores buscan su nombre corto.`,
          wildcard: `\`*\` no es un comodín dentro de un nombre, así que ${code(written)} no abarca a una familia de rastreadores.`,
          empty: 'La línea no nombra a ningún rastreador. Escribe `*` para referirte a todos.',
        }[fault],
        outcome(example),
      ),
    fix: ({ meant }) => `Cambiar a ${meant}`,
  },
  'bad-value': {
    title: 'Los rastreadores no pueden usar este valor',
    explanation: ({ field, part, fault }) =>
      sentences(
        part === ''
          ? 'Falta un valor.'
          : {
              'not-a-number': `${code(part)} no es un número, así que no fija ninguna espera.`,
              'not-a-pair': `${code(part)} no es una etiqueta con su respuesta, así que no declara nada.`,
              'unknown-label': `${code(part)} no es una etiqueta de \`${FIELD_NAMES[field]}\`, así que no declara nada.`,
              'obsolete-label': `${code(part)} se retiró del borrador, así que no declara nada.`,
              'upper-case': `La mayúscula de ${code(part)} anula toda la línea.`,
              'bad-answer': `${code(part)} lleva una respuesta que \`${FIELD_NAMES[field]}\` no admite.`,
              'bad-parameters': `Yandex no puede leer ${code(part)} como una lista de parámetros.`,
              'too-long': 'Yandex lee como mucho 500 caracteres. Reparte los nombres en varias líneas.',
            }[fault],
        fault !== 'too-long' && (VALUE_FORMS[field] ?? null),
      ),
    fix: 'Corregir el valor',
  },
  'prefix-overreach': {
    title: 'Esta regla bloquea más de lo que parece',
    explanation: ({ value }, { example }) =>
      sentences(`${code(value)} coincide con toda URL que empiece así.`, outcome(example)),
    fix: ({ keepsPage }) => (keepsPage ? 'Limitar a página y carpeta' : 'Añadir la barra'),
  },
  'sitemap-url-blocked': {
    title: 'Esta regla bloquea páginas de tu sitemap',
    explanation: ({ urls }, { example }) =>
      sentences(
        `Tu sitemap pide a los buscadores que rastreen ${count(urls, 'URL', 'URL')} que esta línea bloquea.`,
        outcome(example),
        `Cambia la regla o ${plural(urls, 'saca esa URL', 'saca esas URL')} del sitemap.`,
      ),
  },
} satisfies Partial<Wordings>;
