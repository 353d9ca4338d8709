import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './scripts/browser.js';
import { BASE } from './test/support/staticHost.js';

const port = Number(process.env.PORT ?? 4319);
const dist = process.env.DIST ?? 'dist';
// Served from a sub-path, so that every test also shows that the build works from one.
const baseURL = `http://127.0.0.1:${port}${BASE}`;

export default defineConfig({
  testDir: 'test/e2e',
  outputDir: `test-results/${port}`,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
  webServer: {
    command: `node test/support/staticHost.js ${dist} ${port}`,
    url: baseURL,
  },
});
