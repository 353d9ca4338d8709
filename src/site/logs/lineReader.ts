import { looksLikeTime } from './days.ts';
import { fieldsOfJson } from './jsonRecords.ts';
import { type Field, requestOfValues, valuesOf } from './namedFields.ts';
import type { LoggedRequest } from './request.ts';
import { combinedRequest, requestOfText } from './textLine.ts';

const W3C_FIELDS = /^\s*#Fields:(.*cs-uri.*)/i;
/** CloudFront escapes these in every field, `%` among them: so a requested `%C3` is logged as `%25C3`. */
const CLOUDFRONT_ESCAPE = /%(?:2[0235]|27|3[CE]|5[B-E]|60|7[B-E])/gi;

function withoutCloudFrontEscapes(text: string): string {
  return text.replace(CLOUDFRONT_ESCAPE, decodeURIComponent);
}

/** Reads the named fields of a JSON object, a table's row or a W3C line. */
export function requestOfFields(fields: readonly Field[]): LoggedRequest | null {
  // Caddy's error log repeats requests of its access log.
  if (fields.some(([name, value]) => name === 'logger' && value.startsWith('http.log.error'))) return null;
  const values = valuesOf(fields);
  const wrapped = values.line?.trim() ?? '';
  const isWrapper = values.target === undefined || values.header === undefined;
  const inner = isWrapper && wrapped.length > 10 ? requestOfLine(wrapped) : null;
  if (inner && (values.target === undefined || inner.header !== '')) {
    return inner.time === '' ? { ...inner, time: values.time ?? '' } : inner;
  }
  const request = requestOfValues(values);
  if (!request) return null;
  if (fields.some(([name]) => /^x[-_]edge[-_]/.test(name))) {
    // It logs `#` as it came, and a browser's own `%23` must not become a fragment.
    const target = withoutCloudFrontEscapes(request.target).replaceAll('#', '%23');
    const header = withoutCloudFrontEscapes(withoutCloudFrontEscapes(request.header));
    // `cs(Host)` is CloudFront's own name for the site.
    return {
      ...request,
      target,
      header,
      origin: request.origin.endsWith('.cloudfront.net') ? '' : request.origin,
    };
  }
  // IIS writes a header's spaces as `+`. In a path or query, a `+` is what was requested.
  return request.header.includes(' ') ? request : { ...request, header: request.header.replaceAll('+', ' ') };
}

/** Reads a line of text or JSON, behind whatever syslog, Docker or Kubernetes has put before it. */
function requestOfLine(line: string): LoggedRequest | null {
  const brace = line.trimEnd().endsWith('}') ? line.search(/\{\s*"/) : -1;
  const fields = brace >= 0 ? fieldsOfJson(line.slice(brace)) : null;
  if (!fields) return line.startsWith('{') ? null : (combinedRequest(line) ?? requestOfText(line));
  const prefix = line.slice(0, brace);
  const request = prefix.includes('http.log.error') ? null : requestOfFields(fields);
  return request?.time === '' && looksLikeTime(prefix.slice(0, 30))
    ? { ...request, time: prefix.slice(0, 30) }
    : request;
}

/** Reads a log's lines in order. In the W3C format of IIS and CloudFront, the fields can change part way. */
export class LineReader {
  #names: string[] | null = null;

  /** Whether the lines so far have declared their fields. */
  get hasHeadings(): boolean {
    return this.#names !== null;
  }

  read(line: string): LoggedRequest | 'comment' | null {
    if (line.trimStart().startsWith('#')) {
      this.#names = W3C_FIELDS.exec(line)?.[1]?.trim().toLowerCase().split(/\s+/) ?? this.#names;
      return 'comment';
    }
    if (!this.#names) return requestOfLine(line);
    const values = line.trim().split(line.trim().includes('\t') ? '\t' : / +/);
    if (values.length < this.#names.length) return null;
    return requestOfFields(this.#names.map((name, at) => [name, values[at]!]));
  }
}
