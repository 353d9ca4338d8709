// The rules of docs/matching.md written as plainly as possible, sharing no code with the engine.

const upperHex = (text) => text.replace(/%[0-9a-f]{2}/gi, (escaped) => escaped.toUpperCase());
const encode = (text) => upperHex(text.replace(/[^\0-\x7f]+/g, encodeURIComponent));
const unescapeWhere = (text, wanted) =>
  text.replace(/%([0-9A-F]{2})/g, (escaped, hex) => {
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return wanted.test(character) ? character : escaped;
  });

function matchesFrom(symbols, path) {
  const [first, ...rest] = symbols;
  if (first === undefined) return true;
  if (first === 'END') return path === '';
  if (first === 'ANY') return matchesFrom(rest, path) || (path !== '' && matchesFrom(symbols, path.slice(1)));
  return path[0] === first && matchesFrom(rest, path.slice(1));
}

function symbolsOf(pattern, reading) {
  return [...pattern.matchAll(reading === 'standard' ? /%2A|%24|./g : /./g)].map(({ 0: symbol, index }) => {
    if (symbol === '*') return 'ANY';
    return symbol === '$' && index === pattern.length - 1 ? 'END' : unescapeWhere(symbol, /[*$]/);
  });
}

/** `rules` are `{ allow, pattern, line }`. */
export function naiveVerdict(rules, url, reading) {
  let path = new URL(`https://example.com${url}`).href.slice('https://example.com'.length);
  if (reading === 'standard') path = unescapeWhere(upperHex(path), /[\w.~*$-]/);
  let best = { allowed: true, line: null, length: -1 };
  if (reading === 'standard' && path === '/robots.txt') return { allowed: true, line: null };

  function offer(allow, written, line) {
    const pattern = reading === 'standard' ? unescapeWhere(encode(written), /[\w.~-]/) : encode(written);
    const symbols = symbolsOf(pattern, reading);
    const length =
      reading === 'yandex' ? symbols.filter((symbol) => symbol.length === 1).length : pattern.length;
    const outranks = length > best.length || (length === best.length && allow && !best.allowed);
    if (outranks && matchesFrom(symbols, path)) best = { allowed: allow, line, length };
  }

  for (const { allow, pattern, line } of rules) {
    if (pattern !== '') offer(allow, pattern, line);
    else if (reading === 'yandex' && !allow) offer(true, '/', line);
    const folder = /^(.*\/)index\.htm[^/]*$/.exec(pattern)?.[1];
    if (reading === 'google' && allow && folder) offer(true, `${folder}$`, line);
  }
  return { allowed: best.allowed, line: best.line };
}
