import type { Field } from '../../../robots/fields.ts';
import { code, sentences, type Wordings } from '../wording.ts';
import { outcome } from './phrases.ts';

const READERS: Partial<Record<Field, string>> = {
  'crawl-delay':
    'Google, Yandex y Apple lo ignoran. Bing, Yahoo y algunos rastreadores de SEO e IA van más despacio.',
  'content-signal':
    'Es la forma de Cloudflare de declarar una preferencia. No bloquea nada y Google no lo lee.',
  'content-usage':
    'Es un borrador del IETF para declarar una preferencia. No bloquea nada y Google no lo lee.',
  'clean-param': 'Solo lo lee Yandex.',
  host: 'Solo lo leía Yandex, y dejó de hacerlo en 2018. Redirige al dominio que prefieras.',
  'request-rate': 'Que se sepa, solo lo lee Seznam.',
  license: 'Solo lo leen los rastreadores compatibles con el estándar RSL. No bloquea nada.',
  agentmap: 'Solo lo leen los agentes de IA que buscan un catálogo de agentes.',
  schemamap: 'Solo lo leen las herramientas que buscan fuentes de datos estructurados.',
};

export const notes = {
  'redundant-rule': {
    title: 'Esta regla no cambia nada',
    explanation: ({ value, reason, byLine }) =>
      sentences(
        {
          duplicate: `${code(value)} repite la línea ${byLine}.`,
          covered: `La línea ${byLine} ya cubre ${code(value)}.`,
          overridden: `La línea ${byLine} dice lo contrario que ${code(value)} y siempre prevalece.`,
        }[reason],
        'Quitarla no altera ningún veredicto para ningún rastreador.',
      ),
    fix: 'Quitar la regla',
  },
  'parameter-position': {
    title: 'La regla no cubre el parámetro en otra posición',
    explanation: ({ parameter, misses }, { example }) =>
      sentences(
        `La regla no alcanza a ${code(parameter)} cuando ${misses === 'later' ? 'va detrás de otro parámetro' : 'es el primer parámetro'}.`,
        outcome(example),
      ),
    fix: 'Cubrir ambos casos',
  },
  'reveals-path': {
    title: 'Esta línea anuncia algo privado',
    explanation: ({ value }) =>
      `Cualquiera puede leer robots.txt, y no impide el paso a nadie. Si ${code(value)} es privado, protégelo con contraseña o retíralo del servidor.`,
  },
  'unsupported-field': {
    title: ({ field }) =>
      field === 'noindex' ? 'Noindex no funciona aquí' : 'No todos los rastreadores leen este campo',
    explanation: ({ written, field, isOutsideGroup }, { example }) => {
      if (isOutsideGroup)
        return `${code(written)} no tiene encima ninguna línea \`User-agent\`, así que no se aplica a ningún rastreador.`;
      if (field !== 'noindex') {
        return `${code(written)} no forma parte del estándar. ${(field && READERS[field]) ?? 'No se conoce ningún rastreador que lo lea.'}`;
      }
      return sentences(
        'Google dejó de leer `Noindex` en 2019, así que la línea no saca nada de los resultados.',
        outcome(example),
        'Usa una etiqueta meta o una cabecera `noindex` y deja la página sin bloquear.',
      );
    },
  },
  'readings-differ': {
    title: 'No todos los rastreadores leen igual esta línea',
    explanation: ({ cause }, { example }) =>
      sentences(
        {
          'empty-disallow': 'Yandex toma un `Disallow` vacío por `Allow: /`.',
          'index-page': 'Para Google, un `Allow` de una página índice abre también la URL de su carpeta.',
          escapes:
            'Google y Yandex comparan los códigos `%` tal como están escritos; el estándar descodifica algunos.',
          'wildcard-length': 'Yandex no cuenta `*` ni `$` al elegir la regla más larga.',
          'long-line':
            'Yandex ignora las reglas de más de 1024 caracteres y Google corta las líneas a los 16.663 bytes.',
          'cut-name':
            'Google deja de leer un nombre en el primer espacio, cifra o punto, así que uno de sus rastreadores sigue este grupo.',
        }[cause],
        outcome(example),
        example && `Según el estándar, esa URL estaría ${example.allowed ? 'bloqueada' : 'permitida'}.`,
      ),
    fix: 'Usar un Allow vacío',
  },
  'retired-agent': {
    title: 'Este rastreador está retirado',
    explanation: ({ agent, successor }, { example }) =>
      sentences(
        `${agent} ya no se usa.`,
        successor ? `Lo sustituye ${successor}, al que no nombra ningún grupo.` : 'La línea no hace daño.',
        outcome(example),
      ),
    fix: ({ successor }) => `Cambiar a ${successor}`,
  },
} satisfies Partial<Wordings>;
