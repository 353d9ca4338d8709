import { readablePath } from '../../../robots/escapes.ts';
import { code, sentences, type Wordings } from '../wording.ts';
import { count, list, number, outcome, plural, url, who } from './phrases.ts';

const path = (text: string) => code(readablePath(text));

/** The warnings that need facts about the site's pages. */
export const pages = {
  'redirect-blocked': {
    title: 'This rule hides a redirect',
    explanation: ({ pages, target }, { example }) =>
      sentences(
        outcome(example),
        `So it never sees that the page has moved${target && ` to \`${readablePath(target)}\``}. The old address can stay in the results, and the new one gains nothing from it.`,
        pages > 1 && `This line hides the redirects of ${number(pages)} pages.`,
      ),
    fix: 'Let crawlers see the move',
  },
  'noindex-blocked': {
    title: 'This rule hides a noindex',
    explanation: ({ pages }, { example }) =>
      sentences(
        outcome(example),
        'So it never sees that page’s `noindex`, and the page can stay in the results.',
        pages > 1 && `This line hides the \`noindex\` of ${number(pages)} pages.`,
        'To keep a page out of search, leave it open.',
      ),
    fix: ({ pages }) => plural(pages, 'Unblock the page', 'Unblock those pages'),
  },
  'listed-though-blocked': {
    title: 'Google lists pages that this rule blocks',
    explanation: ({ pages }, { example }) =>
      sentences(
        example && `Search Console says that Google lists ${url(example)} although it is blocked.`,
        pages > 1 && `The same goes for ${count(pages - 1, 'other page', 'other pages')} under this line.`,
        'Blocking stops crawling, not listing. To take a page out, give it `noindex` and leave it open.',
      ),
  },
  'target-blocked': {
    title: 'Pages point to a blocked URL',
    explanation: ({ kind, page, pages }, { example }) =>
      sentences(
        outcome(example),
        kind === 'canonical'
          ? `Yet ${path(page)} names that URL as its canonical, the one to index in its place.`
          : `Yet ${path(page)} redirects there, so the crawler finds nothing to read.`,
        pages > 1 && `In all, ${number(pages)} pages point to URLs that this line blocks.`,
      ),
    fix: 'Unblock what they point to',
  },
  'needed-file-blocked': {
    title: 'Your pages need a file that is blocked',
    explanation: ({ use, files, pages, somePages }, { example }) => {
      const more = pages - somePages.length;
      const named = list([
        ...somePages.map(path),
        ...(more > 0 ? [count(more, 'more page', 'more pages')] : []),
      ]);
      const them = plural(files, 'it', 'them');
      return sentences(
        outcome(example),
        files > 1 && `This line blocks ${number(files)} such files.`,
        {
          rendering: `Without ${them}, a search engine cannot see ${named} as visitors do.`,
          favicon: `Google’s results cannot show the site’s icon, which is set on ${named}.`,
          preview: `Shared links to ${named} lose their picture.`,
        }[use],
      );
    },
    fix: ({ files }) => plural(files, 'Allow it', 'Allow them'),
  },
  'sitemap-url-not-indexable': {
    title: 'Your sitemap lists URLs that cannot be indexed',
    explanation: ({ answer, urls }, { example }) => {
      const does = {
        error: plural(urls, 'answers with an error', 'answer with an error'),
        redirect: plural(urls, 'redirects', 'redirect'),
        noindex: plural(urls, 'says `noindex`', 'say `noindex`'),
        canonicalised: plural(
          urls,
          'names another URL as its canonical',
          'name another URL as their canonical',
        ),
      }[answer];
      return sentences(
        example &&
          `${count(urls, 'URL', 'URLs')} in your sitemap ${does}${urls > 1 ? ', such as' : ':'} ${url(example)}.`,
        answer === 'error' || answer === 'noindex'
          ? `Mend ${plural(urls, 'it, or take it', 'them, or take them')} out of the sitemap.`
          : `List where ${plural(urls, 'it points', 'they point')} instead.`,
      );
    },
  },
  'home-noindex': {
    title: 'Your home page says noindex',
    explanation: (_, { example }) =>
      sentences(
        example && `${who(example)} is told to keep your home page out of search: ${url(example)}.`,
        'That is often left over from building the site. Remove the `noindex` tag or header, or turn off the setting that hides the site from search engines.',
      ),
  },
} satisfies Partial<Wordings>;
