import type { Line } from '../../robots/line.ts';
import { perFile } from '../../robots/parse.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { bareHost, sitemapOrigins } from '../hosts.ts';
import { replaceValue, valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  host: string;
  kind: 'local' | 'unset' | 'sample' | 'staging';
};

/** What a script prints for a variable that was never set may stand where the scheme should. */
const ADDRESS = /^(?:https?:\/\/|(?=(?:undefined|null|localhost)[/:]))([^\s/?]+)(\S*)$/i;
const LOCAL =
  /^(?:localhost|\[::1\]|(?:0|10|127)(?:\.\d+){3}|(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2})$|\.local(?:host)?$/;
const UNSET = /^(?:undefined|null|nil|none)$/;
const SAMPLE =
  /^(?:(?:your|my|tu|mi|su)[_-]?(?:domain|dominio|(?:web)?site|sitio|web|url)(?:[_-]?(?:name|here|url))?|domain|dominio)(?:\.(?:com|org|net|es|tld))?$/;
/** Manuals use these on purpose, so they are wrong only in a file that is known to be for another site. */
const RESERVED = /^example\.(?:com|org|net)$/;

/** A name before the site's own, or a host's address for previews. Wrong only beside another known site, too. */
const STAGING =
  /(?:^|[.-])(?:staging|stage|stg|dev|test|preview|preprod|uat|qa)\d*(?=(?:-[\w-]+)?\.(?!(?:com?|org|net|gov|edu|ac)\.\w\w$)[\w-]+\.)|\.(?:(?:vercel|netlify|web|ngrok(?:-free)?)\.app|(?:pages|workers)\.dev|(?:herokuapp|onrender|wpengine|amplifyapp)\.com|pantheonsite\.io|azurewebsites\.net)$/;

function kindOf(host: string, origin: string | undefined): Data['kind'] | null {
  const name = bareHost(host).replace(/:\d+$/, '');
  if (LOCAL.test(name)) return 'local';
  if (UNSET.test(name)) return 'unset';
  if (origin && STAGING.test(name) && !STAGING.test(bareHost(origin))) return 'staging';
  return SAMPLE.test(name) || (origin && RESERVED.test(name)) ? 'sample' : null;
}

/** The origin of the other sitemaps, when they agree on one. */
const realOrigin = perFile((file) => {
  const origins = [...sitemapOrigins(file)].filter((origin) => !kindOf(origin, undefined));
  return origins.length === 1 ? origins[0] : undefined;
});

function find({ file, origin }: Run, line: Line): Found<Data> | null {
  const [, host, path = ''] = (line.field === 'sitemap' && ADDRESS.exec(line.value)) || [];
  const kind = host && kindOf(host, origin);
  if (!kind || bareHost(host) === bareHost(origin ?? '')) return null;
  const meant = origin || realOrigin(file);
  const isClear = meant !== undefined && kindOf(meant, undefined) === null;
  return problem(
    file,
    line,
    { host, kind },
    { ...valueRange(file, line), fix: isClear ? replaceValue(file, line, meant + path) : null },
  );
}

export const placeholderSitemap = defineCheck({
  id: 'placeholder-sitemap',
  severity: 'error',
  needs: 'line',
  find,
});
