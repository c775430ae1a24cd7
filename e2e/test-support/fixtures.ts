import { cp } from 'node:fs/promises';
import type { SandboxOptions } from '@bananas/sandbox/start-sandbox';
import { startScratchSandbox } from '@bananas/sandbox/test-support/scratch-sandbox';
import { test as base, expect } from '@playwright/test';
import { paceClicks } from './pace-clicks';
import { loadEverySection } from './sections';
import { type TestSandbox, withControls } from './sandbox-controls';
import { watchProblems } from './watch-problems';

export { expect };

interface TestFixtures {
  /** Shared by the tests of a worker: make your own accounts. Its faults are reset after a test. */
  sandbox: TestSandbox;
  /** Starts a sandbox for this test alone, on a copy of the site folder that it may change. */
  ownSandbox: (options?: Partial<SandboxOptions>) => Promise<TestSandbox & { siteDir: string }>;
  /** The page errors that a test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
  /** Whether far sections wait until they near the screen, as a visitor's do. By default all load. */
  lazySections: boolean;
}

function builtSite() {
  const folder = process.env.BUILT_SITE;
  if (!folder) throw new Error('Run the browser tests with "npm run test:e2e".');
  return folder;
}

async function startInTempFolder(options: Partial<SandboxOptions>) {
  const prepareSite = (dir: string) => cp(builtSite(), dir, { recursive: true });
  const sandbox = await startScratchSandbox({ prepareSite, ...options });
  return { ...withControls(sandbox), siteDir: sandbox.siteDir };
}

export const test = base.extend<TestFixtures, { workerSandbox: TestSandbox }>({
  workerSandbox: [
    async ({}, provide) => {
      const sandbox = await startInTempFolder({ seed: true });
      await provide(sandbox);
      await sandbox.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async sandbox({ workerSandbox }, provide) {
    await provide(workerSandbox);
    workerSandbox.world.faults.clear();
    workerSandbox.world.clock.freeze(false);
  },

  async ownSandbox({}, provide) {
    const started: TestSandbox[] = [];
    await provide(async (options = {}) => {
      const sandbox = await startInTempFolder(options);
      started.push(sandbox);
      return sandbox;
    });
    for (const sandbox of started) await sandbox.close();
  },

  baseURL: ({ workerSandbox }, provide) => provide(workerSandbox.url),

  expectedErrors: ({}, provide) => provide([]),

  lazySections: [false, { option: true }],

  async context({ context, expectedErrors, lazySections }, provide) {
    if (!lazySections) await loadEverySection(context);
    await paceClicks(context);
    const problems = await watchProblems(context);
    await provide(context);
    const isExpected = (problem: string) => expectedErrors.some((error) => error.test(problem));
    expect(problems.filter((problem) => !isExpected(problem))).toEqual([]);
  },
});
