import type { Status } from '../../generate/lessons/lesson.ts';
import type { LessonId } from '../../generate/lessons/lessons.ts';

/** Code stands between backticks. */
interface LessonText {
  readonly title: string;
  readonly body: readonly string[];
  /** What to try, and what then happens. It describes the lesson's `solution`. */
  readonly exercise: string;
}

const lessons: Record<LessonId, LessonText> = {
  crawling: {
    title: 'How crawlers find pages',
    body: [
      'A crawler is a program that fetches a page, notes its links and fetches those in turn. It also reads sitemaps. So any page that is linked from anywhere may be found, whether or not it is in your menu.',
      'Before it starts, a polite crawler reads your robots.txt. `User-agent` says who the rules are for, and `*` means anyone. Each `Disallow` names a path to leave alone. Everything else may be fetched.',
    ],
    exercise: 'Change `/borradores/` to `/noticias/`. The news is blocked and the drafts are open.',
  },
  location: {
    title: 'Where the file goes',
    body: [
      'The file is plain text, saved as UTF-8 and called `robots.txt` in lower case. It goes at the root of the site, as in `https://www.example.com/robots.txt`. Crawlers never look for it inside a folder, and cannot read a Word document.',
      'Each host has its own. This one says nothing about `blog.example.com`, `example.com` without `www`, or the `http` version of the site.',
    ],
    exercise: 'Shorten the rule to `Disallow: /`. This host is blocked, and the others are still untouched.',
  },
  groups: {
    title: 'One crawler, several, or all',
    body: [
      'A group is one or more `User-agent` lines and the rules below them. Here Googlebot has a group of its own, bingbot and Slurp share one, and `*` is for every crawler that is not named, such as DuckDuckBot.',
      'A crawler that finds its name does not read the `*` group. That is why Googlebot may fetch `/archivo/`. To block something for everyone, repeat the rule in every group.',
    ],
    exercise: 'Add `Disallow: /archivo/` to Googlebot’s group. Now Googlebot is blocked there too.',
  },
  slash: {
    title: 'The final slash',
    body: [
      'A rule takes every URL that starts with its text. `/contenido/dummy` blocks the folder, but also `/contenido/dummy.html` and anything else that begins that way.',
      '`/contenido/dummy/`, with the slash, blocks only the folder and what is in it. Capitals count: `Dummy` is not `dummy`.',
    ],
    exercise:
      'Add a slash at the end of the rule. `/contenido/dummy.html` opens, and the folder stays blocked.',
  },
  folders: {
    title: 'Several folders',
    body: [
      'Write one `Disallow` line for each folder. Commas and spaces do not make a list: crawlers would take it all for one long path.',
      'Paths start at the root of the site, so `/tmp/` does not block `/blog/tmp/`.',
    ],
    exercise: 'Add a line with `Disallow: /pruebas/` to block a third folder.',
  },
  everything: {
    title: 'Block everything',
    body: [
      'Every path starts with a slash, so `Disallow: /` blocks the whole site. It suits a test copy. Left on a live site, it is the costliest mistake you can make with this file.',
      'A few crawlers ignore `*` and obey only when they are named. AdsBot-Google, which checks the pages that adverts lead to, is one.',
    ],
    exercise: 'Add `User-agent: AdsBot-Google` below the first line. Now all three are blocked.',
  },
  emptyDisallow: {
    title: 'An empty Disallow',
    body: [
      '`Disallow:` with nothing after it blocks nothing. It is the traditional way to say “come in”, and it is one character away from blocking everything.',
      'Remove it when you add real rules. Most crawlers skip it, but Yandex reads it as `Allow: /`.',
    ],
    exercise: 'Add `Disallow: /` below it. Googlebot is blocked, but YandexBot still gets in.',
  },
  onlyYahoo: {
    title: 'Only Yahoo',
    body: [
      'To let in one crawler alone, give it a group that blocks nothing and block everything in the `*` group. Use the crawler’s name, not the company’s: Yahoo’s is `Slurp`.',
      'Some crawlers borrow another’s group when they have none. Applebot follows Googlebot’s. The template “Only one search engine” takes care of that.',
    ],
    exercise: 'Change `Slurp` to `Googlebot`. Yahoo is blocked, Google gets in, and so does Applebot.',
  },
  emptyFile: {
    title: 'An empty or missing file',
    body: [
      'Whatever is not blocked is allowed. An empty file, a file of comments and no file at all mean the same: every crawler may fetch everything.',
      'You do not need a robots.txt to appear in search engines. You need one only to ask for something.',
    ],
    exercise: 'Write `User-agent: GPTBot` and, below it, `Disallow: /`. Only GPTBot is blocked.',
  },
  precedence: {
    title: 'Allow, wildcards and which rule wins',
    body: [
      '`Allow` makes an exception. In a path, `*` stands for any text, and a final `$` means that the URL ends there. `/*.pdf$` takes every URL that ends in `.pdf`, but not one that goes on with `?v=2`.',
      'When several rules match, the longest wins, wherever it stands in the group. In a tie, `Allow` wins.',
    ],
    exercise:
      'Add `Allow: /guias/*.pdf$`. It is longer than `/*.pdf$`, so the map opens. The other PDF stays blocked.',
  },
  status: {
    title: 'When the file gives a 404 or a 500',
    body: [
      'Your rules count only if the server delivers them. If it answers 404 (not found), crawlers take it that there are no rules and fetch everything. Most other 4xx answers, such as 403, do the same.',
      'If it answers 500 (server error), or not at all, the standard tells crawlers to treat the whole site as blocked. Google stops for 12 hours, then uses its last good copy for up to 30 days. Yandex differs: any error leaves the site open.',
    ],
    exercise: 'Change the server’s answer to 500. Even the home page is blocked, whatever the file says.',
  },
  notALock: {
    title: 'A request, not a lock',
    body: [
      'Anyone can read your robots.txt, and obeying it is voluntary. This one tells the curious exactly where the fines are. Only a login keeps a document private.',
      'Nor does blocking remove a page from results: it can still be listed if others link to it. To get it out, mark it `noindex` and let crawlers fetch it, or they will never see the mark.',
    ],
    exercise:
      'Delete the path, leaving `Disallow:`. The file gives nothing away, and Googlebot can see a `noindex` on the PDF.',
  },
};

const statuses: Record<Status, string> = { 200: '200 OK', 404: '404 Not found', 500: '500 Error' };

export const en = {
  title: 'Guide',
  lessons,
  statuses,
  lesson: 'Lesson',
  position: (lesson: number, total: number) => `Lesson ${lesson} of ${total}`,
  previous: 'Previous',
  next: 'Next',
  finish: 'Finish',
  example: 'Example robots.txt',
  exampleHint: 'Edit it freely. Your own file does not change.',
  emptyFile: '(empty file)',
  status: 'The server answers',
  verdicts: 'Verdicts',
  url: 'URL',
  elsewhere: 'Another file decides',
  summary: (blocked: number, total: number) => `Blocked: ${blocked} of ${total}.`,
  tryIt: 'Try it',
  showMe: 'Show me',
  reset: 'Start again',
  solved: 'That’s it.',
  openInEditor: 'Open in the editor',
  workspaceName: (title: string) => `Guide: ${title}`,
  opened: 'The example is in a workspace of its own. Your work is still in the workspace menu.',
  removeFromSearch: 'Remove from search…',
};
