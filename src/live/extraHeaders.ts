import { originOf } from '../robots/url.ts';
import { Echoes } from './echoes.ts';
import type { Network } from './network.ts';

/** A network that adds headers, such as a staging site's password, to the requests for one origin and no other. */
export function withHeaders(
  network: Network,
  origin: string,
  extra: Readonly<Record<string, string>>,
): Network {
  if (Object.keys(extra).length === 0) return network;
  const echoes = new Echoes(extra);
  return {
    ...network,
    hasCredentials: true,
    async fetch(url, init) {
      if (originOf(url) !== origin) return network.fetch(url, init);
      const headers = new Headers(init.headers);
      for (const [name, value] of Object.entries(extra)) headers.set(name, value);
      return echoes.hideIn(await network.fetch(echoes.reveal(url), { ...init, headers }), url);
    },
  };
}
