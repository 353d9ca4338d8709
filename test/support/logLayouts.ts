const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const HOST = 'shop.example';

const dayAndClock = ({ date }) => date.toISOString().slice(0, 19).split('T');
const commonTime = (request) => {
  const [day, clock] = dayAndClock(request);
  return `${day.slice(8)}/${MONTHS[request.date.getUTCMonth()]}/${day.slice(0, 4)}:${clock} +0000`;
};
const stemAndQuery = ({ path }) => [...path.split('?'), '-'].slice(0, 2);
const secondsTaken = ({ bytes }) => (bytes / 400_000).toFixed(3);
const idOf = ({ date, bytes }) => (date.getTime() * bytes).toString(36).padEnd(14, 'x');

const combined = (it) =>
  `${it.address} - - [${commonTime(it)}] "GET ${it.path} HTTP/1.1" ${it.status} ${it.bytes} "${it.referrer}" "${it.header}"`;

/** Go writes a map's entries in no fixed order. */
function rotated(headers, turn) {
  const entries = Object.entries(headers).map(([name, value]) => [name, [value]]);
  return Object.fromEntries([...entries.splice(turn % entries.length), ...entries]);
}

/** How each server writes a request, and the options with which GoAccess reads that. */
export const LAYOUTS = {
  combined: { line: combined, goAccess: ['--log-format=COMBINED'] },
  'extra-fields': {
    line: (it) => `${combined(it)} "-" rt=${secondsTaken(it)} ${it.bytes % 2 ? 'HIT' : 'MISS'}`,
    goAccess: ['--log-format=COMBINED'],
  },
  host: { line: (it) => `${HOST}:443 ${combined(it)}`, goAccess: ['--log-format=VCOMBINED'] },
  syslog: {
    line: (it) => `${it.date.toISOString()} web1 nginx[812]: ${combined(it)}`,
    goAccess: [
      '--log-format=%^ %^ %^ %h %^[%d:%t %^] "%r" %s %b "%R" "%u"',
      '--date-format=%d/%b/%Y',
      '--time-format=%T',
    ],
  },
  cloudfront: {
    head: '#Version: 1.0\n#Fields: date time x-edge-location sc-bytes c-ip cs-method cs(Host) cs-uri-stem sc-status cs(Referer) cs(User-Agent) cs-uri-query cs(Cookie) x-edge-result-type x-edge-request-id x-host-header cs-protocol cs-bytes time-taken x-forwarded-for ssl-protocol ssl-cipher x-edge-response-result-type cs-protocol-version fle-status fle-encrypted-fields c-port time-to-first-byte x-edge-detailed-result-type sc-content-type sc-content-len sc-range-start sc-range-end\n',
    line: (it) => {
      const [stem, query] = stemAndQuery(it);
      const header = it.header.replaceAll(' ', '%20');
      const request = `${it.address} GET d111.cloudfront.net ${stem} ${it.status} ${it.referrer} ${header} ${query}`;
      const edge = `- Miss ${idOf(it).repeat(4)} ${HOST} https 213 ${secondsTaken(it)} - TLSv1.3 TLS_AES_128_GCM_SHA256`;
      const rest = `Miss HTTP/2.0 - - ${it.bytes} ${secondsTaken(it)} Miss text/html ${it.bytes} - -`;
      return `${dayAndClock(it).join(' ')} MAD56-P1 ${it.bytes} ${request} ${edge} ${rest}`.replaceAll(
        ' ',
        '\t',
      );
    },
    goAccess: ['--log-format=CLOUDFRONT'],
  },
  iis: {
    head: '#Version: 1.0\r\n#Fields: date time s-ip cs-method cs-uri-stem cs-uri-query s-port cs-username c-ip cs(User-Agent) cs(Referer) sc-status sc-substatus sc-win32-status sc-bytes time-taken\r\n',
    line: (it) =>
      `${dayAndClock(it).join(' ')} 10.0.0.4 GET ${stemAndQuery(it).join(' ')} 443 - ${it.address} ${it.header.replaceAll(' ', '+')} ${it.referrer} ${it.status} 0 0 ${it.bytes} ${it.bytes % 300}\r`,
    goAccess: [
      '--log-format=%d %t %^ %m %U %q %^ %^ %h %u %R %s %^ %^ %b %L',
      '--date-format=%Y-%m-%d',
      '--time-format=%T',
    ],
  },
  json: {
    line: (it) =>
      JSON.stringify({
        time_local: commonTime(it),
        remote_addr: it.address,
        remote_user: '',
        request: `GET ${it.path} HTTP/1.1`,
        status: String(it.status),
        body_bytes_sent: String(it.bytes),
        request_time: secondsTaken(it),
        http_referer: it.referrer,
        http_user_agent: it.header,
      }),
    goAccess: [
      '--log-format={"time_local":"%d:%t %^","remote_addr":"%h","request":"%r","status":"%s","body_bytes_sent":"%b","http_referer":"%R","http_user_agent":"%u"}',
      '--date-format=%d/%b/%Y',
      '--time-format=%T',
    ],
  },
  caddy: {
    line: (it) =>
      JSON.stringify({
        level: 'info',
        ts: it.date.getTime() / 1000,
        logger: 'http.log.access.log0',
        msg: 'handled request',
        request: {
          remote_ip: it.address,
          remote_port: String(it.bytes),
          client_ip: it.address,
          proto: 'HTTP/2.0',
          method: 'GET',
          host: HOST,
          uri: it.path,
          headers: rotated(
            {
              'User-Agent': it.header,
              Accept: 'text/html,*/*;q=0.8',
              'Accept-Encoding': 'gzip, deflate, br',
              ...(it.referrer !== '-' && { Referer: it.referrer, 'Accept-Language': 'en-GB,en;q=0.9' }),
            },
            it.bytes,
          ),
          tls: { resumed: false, version: 772, cipher_suite: 4865, proto: 'h2', server_name: HOST },
        },
        bytes_read: 0,
        user_id: '',
        duration: Number(secondsTaken(it)),
        size: it.bytes,
        status: it.status,
        resp_headers: rotated(
          { Server: 'Caddy', 'Content-Type': 'text/html; charset=utf-8', Etag: `"${idOf(it)}"` },
          it.bytes,
        ),
      }),
  },
};
