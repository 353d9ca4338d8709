import { withoutQuery } from '../tree/node.ts';

// What a site sends in place of the page that was asked for. Its status and its tags say nothing of that page.

/** The headers by which Cloudflare, Vercel, AWS WAF, SiteGround and DataDome mark a challenge, and their values. */
const CHALLENGE_HEADERS = Object.entries({
  'cf-mitigated': /challenge/i,
  'x-vercel-mitigated': /challenge/i,
  'x-amzn-waf-action': /challenge|captcha/i,
  'sg-captcha': /challenge/i,
  'x-dd-b': /^[12]$/,
});
const CHALLENGE_ADDRESS =
  /\/\.well-known\/sgcaptcha|\/\.within\.website\/|\/cdn-cgi\/challenge|\/(?:show)?captcha(?:[/?]|$)|validate\.perfdrive\.com/i;
/** Not the scripts that these vendors also add to ordinary pages. */
const CHALLENGE_CODE =
  /_cf_chl_opt|cf-browser-verification|challenge-platform\/h\/\w+\/orchestrate|captcha-delivery\.com|Incapsula incident|px-captcha|gokuProps|sucuri_cloudproxy_js|well-known\/sgcaptcha|anubis_challenge|sec-if-cpt-container/;
const CHALLENGE_WORDS =
  /<(?:title|h1)[^>]{0,200}>\s{0,99}(?:just a moment|one moment, please|un momento(?:…|\.\.\.)|attention required|checking (?:your browser|if the site)|(?:please )?verify(?:ing)? (?:that )?you(?: are|'re) (?:a )?(?:human|not a)|are you (?:a )?(?:human|robot)|making sure you|pardon our interruption|client challenge|(?:human|bot) verification|robot challenge|(?:vercel )?security check(?:point)?\s{0,9}<|ddos-guard)/i;
/** An article about challenges has more to say than one. */
const MOST_TEXT = 1500;
const DOCUMENT = /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|zip)$/i;

/** `textLength` counts the characters that the page shows. */
export function isChallenge(header: (name: string) => string, html: string, textLength: number): boolean {
  return (
    CHALLENGE_HEADERS.some(([name, value]) => value.test(header(name))) ||
    CHALLENGE_ADDRESS.test(header('location')) ||
    (textLength < MOST_TEXT && (CHALLENGE_CODE.test(html) || CHALLENGE_WORDS.test(html)))
  );
}

/** Whether a web page came where the address promises a document. */
export function isStub(url: string, html: string): boolean {
  return DOCUMENT.test(withoutQuery(url)) && /^\s*</.test(html);
}
