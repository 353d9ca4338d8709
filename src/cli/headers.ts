import { webUrl } from '../live/download.ts';
import { withHeaders } from '../live/extraHeaders.ts';
import { type Network } from '../live/network.ts';
import { hasScheme } from '../robots/typed/address.ts';
import { originOf } from '../robots/url.ts';
import { type Context, InputError } from './context.ts';
import { siteOf } from './open.ts';
import type { Options } from './options.ts';

function originsIn(addresses: readonly string[]): string[] {
  return [...new Set(addresses.filter(hasScheme).flatMap((address) => webUrl(address)?.origin ?? []))];
}

/** The site whose robots.txt is read, or else the one that the command line names. What a file lists has no say. */
async function namedSite({ command, operands, origins, urls }: Options, context: Context): Promise<string> {
  const opened = command === 'open' && operands[0] ? await siteOf(operands[0], context) : null;
  const served = opened ? [opened.origin] : originsIn(operands.slice(0, command === 'diff' ? 2 : 1));
  const named = served.length > 0 ? served : originsIn([...operands, ...urls]);
  const chosen = origins.find((origin) => served.length === 0 || served.includes(origin));
  const site = chosen ?? (named.length === 1 ? named[0] : undefined);
  if (!site) throw new InputError(context.messages.header.whichSite);
  return site;
}

/** The network that sends the user's headers to the named site, and says when another asks for a password. */
export async function networkWithHeaders(options: Options, context: Context): Promise<Network> {
  if (Object.keys(options.headers).length === 0) return context.network;
  const site = await namedSite(options, context);
  const network = withHeaders(context.network, site, options.headers);
  const explained = new Set([site]);
  return {
    ...network,
    async fetch(url, init) {
      const response = await network.fetch(url, init);
      const origin = originOf(url) ?? site;
      if ([401, 403].includes(response.status) && !explained.has(origin)) {
        explained.add(origin);
        context.terminal.note(context.messages.header.notSent(site, origin));
      }
      return response;
    },
  };
}
