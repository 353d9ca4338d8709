import { defineConfig } from 'vite';

// The library and the command, each with its dependencies inside, so that the package needs none.
export default defineConfig({
  publicDir: false,
  // Without Node's or the browser's own variants of a dependency, the library runs in both.
  ssr: { noExternal: true, resolve: { conditions: ['module', 'production'] } },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
