import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './test-support/find-browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    { name: 'site', testIgnore: /e2e.deploy./ },
    // These need nginx, Deno, a Postgres server and the registry, which .ci/run provides.
    { name: 'deploy', testDir: 'deploy' },
  ],
  globalSetup: './test-support/build-site.ts',
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // A worker is a browser and a whole sandbox, which keep two cores busy.
  workers: '50%',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
});
