import { version } from '../../package.json';
import { Catalogue } from '../i18n/catalogue.ts';
import { commandMessages } from '../i18n/command/index.ts';
import { Pace } from '../live/pace.ts';
import { check } from './check.ts';
import { type Context, EXIT, InputError } from './context.ts';
import { diff } from './diff.ts';
import { fix } from './fix.ts';
import { networkWithHeaders } from './headers.ts';
import { httpFetch } from './httpFetch.ts';
import { open, serveApp } from './open.ts';
import { type Command, hasFlag, languageOf, type Options, readOptions, splitArguments } from './options.ts';
import { overview } from './overview.ts';
import { type Streams, Terminal } from './terminal.ts';
import { traffic } from './traffic.ts';
import { checkReportPath } from './writeReport.ts';

const COMMANDS: Readonly<Record<Command, (options: Options, context: Context) => Promise<number>>> = {
  serve: serveApp,
  open,
  check,
  diff,
  traffic,
  overview,
  fix,
};

/** Runs a command line and gives its exit code. It never throws. */
export async function run(
  argv: string[],
  system: Streams & { readonly env: NodeJS.ProcessEnv },
  appFolder: string,
): Promise<number> {
  const terminal = new Terminal(system);
  const args = splitArguments(argv);
  const language = languageOf(args, system.env);
  await Catalogue.loadAll(language);
  const messagesOf: Context['messagesOf'] = (catalogue) => catalogue.in(language) ?? catalogue.en;
  const messages = messagesOf(commandMessages);
  try {
    const wantsHelp = hasFlag(args, 'help') || args.positionals[0] === 'help';
    if (wantsHelp || hasFlag(args, 'version')) {
      await terminal.print(wantsHelp ? messages.help.split('\n') : [version]);
      return EXIT.ok;
    }
    const options = readOptions(args, messages);
    const context: Context = {
      stdin: system.stdin,
      terminal,
      network: { fetch: httpFetch, pace: new Pace() },
      timeout: options.timeout,
      next: { env: options.env, origin: options.origins[0] ?? '' },
      appFolder,
      language,
      messages,
      messagesOf,
    };
    if (options.report) await checkReportPath(options.report, context);
    const network = await networkWithHeaders(options, context);
    return await COMMANDS[options.command](options, { ...context, network });
  } catch (error) {
    terminal.note(
      `portero: ${error instanceof InputError ? error.message : messages.unexpected(String(error))}`,
    );
    return EXIT.badInput;
  }
}
