import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUDGET_KB = 300;

/** Prints the gzipped size of the scripts that must load before the editor is usable, and holds it to the budget. */
export function firstLoad(): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const needed = new Set(chunks.filter((chunk) => chunk.isEntry));
      for (const { imports } of needed) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      }
      const workers = Object.values(bundle).filter(
        (output) => output.type === 'asset' && /\/site[^/]*worker[^/]*\.js$/i.test(output.fileName),
      );
      const scripts = [...[...needed].map((chunk) => chunk.code), ...workers.map((worker) => worker.source)];
      const kilobytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000;
      const figure = `First load: ${kilobytes.toFixed(1)} kB of gzipped JavaScript (budget ${BUDGET_KB} kB)`;
      if (kilobytes > BUDGET_KB) this.error(figure);
      console.log(`\n${figure}`);
    },
  };
}
