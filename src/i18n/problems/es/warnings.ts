import { closedSearch } from '../../../crawlers/closedSearch.ts';
import { FIELD_NAMES, type Field } from '../../../robots/fields.ts';
import { code, sentences, shown, type Wordings } from '../wording.ts';
import { count, number, outcome, plural, SEARCH_PARTS, some, url, who } from './phrases.ts';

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
        example
          ? `${who(example)} no puede rastrear ${blocksEverything ? 'nada del sitio' : url(example)}, porque las líneas ${agentLine} y ${line} forman un solo grupo.`
          : `Las líneas ${agentLine} y ${line} forman un solo grupo.`,
        `Solo una línea \`Allow\` o \`Disallow\` separa dos grupos, así que la línea ${ruleLine} se aplica a ambos.`,
      ),
    fix: ({ copiesStar }) => (copiesStar ? 'Separar, con las reglas de *' : 'Separar los grupos'),
  },
  'blocks-everything': {
    title: ({ agents, isStar }) => {
      const { isAll, engines } = closedSearch(agents);
      if (isAll) return 'Todo el sitio está cerrado a los buscadores';
      if (isStar) return 'Todo el sitio está cerrado a los rastreadores sin grupo propio';
      return `Todo el sitio está cerrado a ${some(engines.length > 0 ? engines : agents)}`;
    },
    explanation: ({ agents, isStar }) => {
      const names = agents.length > 0 ? some(agents) : 'Un buscador sin grupo propio';
      const { engines, parts } = closedSearch(agents);
      if (engines.length === 0 && !isStar) {
        return `${names} no ${plural(agents.length, 'puede', 'pueden')} rastrear nada. Eso solo afecta a ${some(parts.map((part) => SEARCH_PARTS[part]))}: esta línea no saca ninguna página de los resultados normales.`;
      }
      return sentences(
        `${names} no ${agents.length > 1 ? 'pueden' : 'puede'} rastrear ninguna página${isStar && agents.length > 0 ? ', y tampoco los demás rastreadores sin grupo propio' : ''}.`,
        'Las páginas desaparecen de sus resultados o salen sin descripción.',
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
    fix: ({ rules, way }) =>
      ({
        join: 'Pasar al grupo *',
        merge: 'Unir los grupos y copiar las reglas',
        copy: plural(rules, 'Copiar aquí la regla', 'Copiar aquí las reglas'),
      })[way],
  },
  'ai-policy-incomplete': {
    title: 'Hay rastreadores de IA conocidos sin bloquear',
    explanation: ({ purpose, missing, isUnderHeading }) =>
      sentences(
        isUnderHeading ? 'La política de IA bloquea a los' : 'El archivo bloquea a los principales',
        {
          'ai-training': 'rastreadores que entrenan modelos de IA,',
          'ai-search': 'rastreadores de búsqueda con IA,',
          'user-fetch': 'asistentes que visitan páginas a petición de un usuario,',
          unknown: 'rastreadores de IA de finalidad desconocida,',
        }[purpose],
        `pero no nombra a ${some(missing)}.`,
      ),
    fix: ({ missing }) =>
      missing.length === 1
        ? `Bloquear también a ${missing[0]}`
        : `Bloquear también a estos ${missing.length}`,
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
          : `Los rastreadores piden los espacios como \`%20\`, así que para Google ${code(value)} no coincide con ninguna URL. Otra ruta necesita su propia línea, y un comentario, un \`#\` delante.`,
        outcome(example),
      ),
    fix: ({ value, isList }) =>
      isList ? 'Poner una por línea' : /^\/\s+\S+$/.test(value) ? 'Quitar el espacio' : 'Escribirlo como %20',
  },
  'several-paths': {
    title: 'Hay varias rutas en una regla',
    explanation: ({ value }, { example }) =>
      sentences(
        `Una regla admite una sola ruta, así que los rastreadores buscan ${code(value)} tal cual.`,
        outcome(example),
      ),
    fix: 'Poner una por línea',
  },
  'regex-in-path': {
    title: 'Las expresiones regulares no funcionan aquí',
    explanation: ({ syntax }, { example }) =>
      sentences(
        syntax === '$'
          ? '`$` solo marca el final de la URL cuando cierra la regla. Aquí los rastreadores buscan un signo de dólar.'
          : `Solo son especiales \`*\` y un \`$\` final, así que ${code(syntax)} no se lee como esperas.`,
        outcome(example),
      ),
    fix: 'Reescribir el patrón',
  },
  'route-in-path': {
    title: 'Aquí no sirve un marcador',
    explanation: ({ placeholder }, { example }) =>
      sentences(
        `Los rastreadores buscan ${code(placeholder)} letra por letra. Solo \`*\` vale por cualquier texto.`,
        outcome(example),
      ),
    fix: 'Escribir * en su lugar',
  },
  'html-in-path': {
    title: 'Esta ruta se copió de un HTML',
    explanation: (_, { example }) =>
      sentences(
        'En HTML `&` se escribe `&amp;`, pero los rastreadores piden un `&` a secas.',
        outcome(example),
      ),
    fix: 'Añadir la regla con &',
  },
  'allow-only': {
    title: 'Solo con Allow no se deja fuera a nadie',
    explanation: ({ value, rules }, { example }) =>
      sentences(
        'Lo que ninguna regla bloquea está abierto, y este grupo no bloquea nada.',
        outcome(example),
        `Para abrir solo ${code(value)}${rules > 1 ? ' y las demás rutas del grupo' : ''}, añade \`Disallow: /\`.`,
      ),
  },
  'service-blocked': {
    title: 'En tu lista de IA hay un rastreador que no lo es',
    explanation: ({ agent, purpose }) =>
      purpose === 'preview'
        ? `${shown(agent)} genera la vista previa de los enlaces compartidos. Si no puede entrar, los tuyos pueden salir sin título ni imagen.`
        : `${shown(agent)} lee páginas para un servicio de anuncios. Si no puede entrar, no puede revisar las páginas que los muestran o a las que llevan.`,
    fix: 'Quitarlo de la lista',
  },
  'locale-missed': {
    title: 'Esta regla no cubre tus otros idiomas',
    explanation: ({ value }, { example }) =>
      sentences(
        `${code(value)} solo coincide al principio de la ruta, no tras la carpeta de un idioma.`,
        outcome(example),
      ),
    fix: ({ locales }) => plural(locales, 'Cubrir también ese idioma', 'Cubrir también esos idiomas'),
  },
  'blocks-assets': {
    title: 'Se bloquean archivos que las páginas necesitan',
    explanation: ({ kind, files }, { example }) =>
      sentences(
        outcome(example),
        files !== null &&
          files > 1 &&
          `En total, esta línea bloquea ${number(files)} de tus archivos CSS y JS.`,
        kind === 'images'
          ? 'Los enlaces compartidos en redes sociales pierden la vista previa si su imagen está bloqueada.'
          : `Sin los ${kind === 'styles' ? 'estilos' : 'scripts'} de una página, un buscador no la ve como los visitantes y puede posicionarla peor.`,
      ),
    fix: ({ isFolder }) => (isFolder ? 'Permitir CSS y JS' : 'Quitar la regla'),
  },
  'sitemap-blocked': {
    title: 'Esta regla bloquea tu sitemap',
    explanation: ({ sitemaps }, { example }) =>
      sentences(
        outcome(example),
        sitemaps > 1 &&
          `En total, esta línea bloquea ${number(sitemaps)} de los sitemaps que nombra el archivo.`,
        'Google obedece a robots.txt al pedir un sitemap, así que no lee los que están bloqueados.',
        'Si es un índice, los sitemaps que enumera también deben estar abiertos.',
      ),
    fix: ({ sitemaps }) => plural(sitemaps, 'Permitir el sitemap', 'Permitir los sitemaps'),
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
  'near-miss': {
    title: 'Esta regla no acierta con tus URL por poco',
    explanation: ({ value, differs }, { example }) =>
      sentences(
        `${code(value)} no decide ninguna de tus URL, pero lo haría`,
        {
          case: 'con otras mayúsculas: las rutas distinguen mayúsculas de minúsculas.',
          escape: 'con los códigos `%` que llevan tus URL.',
          slash: 'sin la barra final.',
          'slash-and-spelling': 'sin la barra final y con las mayúsculas o los códigos `%` de tus URL.',
        }[differs],
        outcome(example),
      ),
    fix: ({ differs }) => (differs === 'slash' ? 'Cubrir también la página' : 'Añadirla como en tus URL'),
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
