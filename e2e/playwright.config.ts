import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './test-support/find-browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    { name: 'site', testIgnore: /e2e.deploy./ },
    // These need servers, Deno, the Supabase CLI and the registry, which .ci/run provides.
    { name: 'deploy', testDir: 'deploy', dependencies: ['pack'], workers: 2 },
    { name: 'pack', testMatch: 'pack.setup.ts' },
  ],
  globalSetup: './test-support/build-site.ts',
  outputDir: '../test-results',
  reporter: [['list'], ['json', { outputFile: '../.cache/browser-tests.json' }]],
  forbidOnly: Boolean(process.env.CI),
  // More than the cores, because a test spends much of its time waiting for blocks and polls.
  workers: Math.min(availableParallelism() + 1, 6),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 45_000,
    // Drawing animations with no GPU is slow. The home and breeding specs turn them on.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
});
