#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { EXIT } from './context.ts';
import { run } from './run.ts';

// Node's own code for a crash is 1, which a script would take for a failed check.
process.on('uncaughtException', (error) => {
  process.stderr.write(`portero: ${JSON.stringify(String(error))}\n`);
  process.exit(EXIT.badInput);
});

// The bundle is lib/cli.js, so the built page is beside its folder.
const appFolder = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

process.exitCode = await run(process.argv.slice(2), process, appFolder);
