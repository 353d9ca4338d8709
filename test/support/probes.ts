import { requestPath } from '../../src/robots/url.ts';

/** Paths that tell the rules of two files and some patterns apart: each pattern filled in, alone and with another. */
export function probesFor(first, second, patterns = []) {
  const values = [...first.lines, ...second.lines]
    .filter((line) => line.googleField === 'allow' || line.googleField === 'disallow')
    .map((line) => line.value);
  const bodies = [...new Set([...patterns, ...values, '/'])].map((pattern) => pattern.replace(/\$$/, ''));
  const filled = (body, filler) => body.replace(/\*+/g, () => filler);
  const alone = bodies.flatMap((body) =>
    ['', 'z', '/'].flatMap((filler) => [filled(body, filler), `${filled(body, filler)}z`]),
  );
  const together = patterns.flatMap((pattern) => {
    const own = filled(pattern.replace(/\$$/, ''), '');
    return bodies
      .map((body) => filled(body, ''))
      .flatMap((other) => [own + other.slice(1), other + own.slice(1)]);
  });
  return [
    ...new Set([...alone, ...together].map((path) => requestPath(path.startsWith('/') ? path : `/${path}`))),
  ];
}

export const commentsOf = (file) =>
  file.lines.map((line) => line.text.slice(line.commentAt)).filter((comment) => comment !== '');
