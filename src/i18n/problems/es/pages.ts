import { readablePath } from '../../../robots/escapes.ts';
import { code, sentences, type Wordings } from '../wording.ts';
import { count, list, number, outcome, plural, url, who } from './phrases.ts';

const path = (text: string) => code(readablePath(text));

export const pages = {
  'redirect-blocked': {
    title: 'Esta regla oculta una redirección',
    explanation: ({ pages, target }, { example }) =>
      sentences(
        outcome(example),
        `Por eso nunca ve que la página se ha trasladado${target && ` a \`${readablePath(target)}\``}. La dirección antigua puede seguir en los resultados, y la nueva no hereda nada de ella.`,
        pages > 1 && `Esta línea oculta las redirecciones de ${number(pages)} páginas.`,
      ),
    fix: 'Dejar que los rastreadores vean el traslado',
  },
  'noindex-blocked': {
    title: 'Esta regla oculta un noindex',
    explanation: ({ pages }, { example }) =>
      sentences(
        outcome(example),
        'Por eso nunca ve el `noindex` de esa página, que puede seguir en los resultados.',
        pages > 1 && `Esta línea oculta el \`noindex\` de ${number(pages)} páginas.`,
        'Para que una página no salga en los buscadores, déjala abierta.',
      ),
    fix: ({ pages }) => plural(pages, 'Desbloquear la página', 'Desbloquear esas páginas'),
  },
  'listed-though-blocked': {
    title: 'Google muestra páginas que esta regla bloquea',
    explanation: ({ pages }, { example }) =>
      sentences(
        example && `Según Search Console, Google muestra ${url(example)} aunque está bloqueada.`,
        pages > 1 && `Pasa lo mismo con ${count(pages - 1, 'página más', 'páginas más')} de esta línea.`,
        'Bloquear impide el rastreo, no que aparezca. Para retirar una página, ponle `noindex` y déjala abierta.',
      ),
  },
  'target-blocked': {
    title: 'Hay páginas que apuntan a una URL bloqueada',
    explanation: ({ kind, page, pages }, { example }) =>
      sentences(
        outcome(example),
        kind === 'canonical'
          ? `Sin embargo, ${path(page)} señala esa URL como canónica, la que debe indexarse en su lugar.`
          : `Sin embargo, ${path(page)} redirige allí, así que el rastreador no encuentra nada que leer.`,
        pages > 1 && `En total, ${number(pages)} páginas apuntan a URL que esta línea bloquea.`,
      ),
    fix: 'Desbloquear su destino',
  },
  'needed-file-blocked': {
    title: 'Tus páginas necesitan un archivo bloqueado',
    explanation: ({ use, files, pages, somePages }, { example }) => {
      const more = pages - somePages.length;
      const named = list([
        ...somePages.map(path),
        ...(more > 0 ? [count(more, 'página más', 'páginas más')] : []),
      ]);
      return sentences(
        outcome(example),
        files > 1 && `Esta línea bloquea ${number(files)} archivos así.`,
        {
          rendering: `Sin ${plural(files, 'él', 'ellos')}, un buscador no ve ${named} como los visitantes.`,
          favicon: `Los resultados de Google no pueden mostrar el icono del sitio, indicado en ${named}.`,
          preview: `Los enlaces a ${named} se comparten sin imagen.`,
        }[use],
      );
    },
    fix: ({ files }) => plural(files, 'Permitirlo', 'Permitirlos'),
  },
  'sitemap-url-not-indexable': {
    title: 'Tu sitemap incluye URL que no se pueden indexar',
    explanation: ({ answer, urls }, { example }) => {
      const does = {
        error: plural(urls, 'responde con un error', 'responden con un error'),
        redirect: plural(urls, 'redirige', 'redirigen'),
        noindex: plural(urls, 'lleva `noindex`', 'llevan `noindex`'),
        canonicalised: plural(urls, 'señala otra como canónica', 'señalan otra como canónica'),
      }[answer];
      return sentences(
        example &&
          `${count(urls, 'URL', 'URL')} de tu sitemap ${does}${urls > 1 ? ', como' : ':'} ${url(example)}.`,
        answer === 'error' || answer === 'noindex'
          ? `${plural(urls, 'Corrígela o sácala', 'Corrígelas o sácalas')} del sitemap.`
          : 'Pon en su lugar la URL de destino.',
      );
    },
  },
  'home-noindex': {
    title: 'Tu página de inicio lleva noindex',
    explanation: (_, { example }) =>
      sentences(
        example && `${who(example)} recibe la orden de no mostrar tu página de inicio: ${url(example)}.`,
        'Suele ser un resto de cuando se construyó el sitio. Quita la etiqueta o la cabecera `noindex`, o desactiva el ajuste que oculta el sitio a los buscadores.',
      ),
  },
} satisfies Partial<Wordings>;
