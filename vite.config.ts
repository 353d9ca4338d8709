import optimizeLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import browsers from './config/browsers.json' with { type: 'json' };
import { contentSecurityPolicy } from './config/contentSecurityPolicy.ts';
import { firstLoad } from './config/firstLoad.ts';
import { licenses } from './config/licenses.ts';

const licenseList = licenses();

export default defineConfig({
  base: './',
  // Browsers bring their own decoders, so the library's tables stay out of the page.
  resolve: { alias: [{ find: /^(@exodus\/bytes\/encoding)(-lite)?\.js$/, replacement: '$1-browser.js' }] },
  worker: {
    format: 'es',
    plugins: () => [licenseList.collect()],
    // What loads later must not import from a worker's own script, or a browser may run that script twice.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'workerStart', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
            // Every visit asks these two, and one script packs better than a dozen.
            { name: 'firstAnswers', test: /analysis[\\/](?:problems|overview)\.ts$/ },
          ],
        },
      },
    },
  },
  build: {
    target: Object.entries(browsers).map(([name, version]) => name.replace('safari_', '') + version),
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // It does not declare itself free of side effects, which would keep it in the first load though nothing there uses it.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: /@lezer/, sideEffects: false }] } },
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
  plugins: [
    { ...optimizeLocales.vite({ locales: ['en', 'es'] }), enforce: 'pre' },
    react(),
    contentSecurityPolicy(),
    firstLoad(),
    licenseList.collect(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
        clientsClaim: true,
        navigateFallback: null,
        // A link from a newsletter, with `?ref=news`, is the same page.
        ignoreURLParametersMatching: [/.*/],
      },
      manifest: {
        name: 'Portero',
        short_name: 'Portero',
        description: 'A visual robots.txt editor',
        theme_color: '#3d47d1',
        background_color: '#f3f4f8',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        ],
      },
    }),
    licenseList.write,
  ],
});
