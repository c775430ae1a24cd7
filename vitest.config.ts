import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**'];
/** Server code keeps nothing in its modules, so these files can share them, and one database. */
const stateless = ['{tooling,shared/domain,remotes/*/server,remotes/*/contract}/**/*.test.ts'];

export default defineConfig({
  test: {
    // Vitest would leave one core idle. A file may hold 50 connections to the test Postgres.
    maxWorkers: Math.min(availableParallelism(), 4),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    globalSetup: 'tooling/sandbox/src/test-support/drop-databases.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'server',
          include: stateless,
          exclude,
          isolate: false,
          setupFiles: 'vitest.shared-setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{shell,remotes,shared}/**/*.test.ts'],
          exclude: [...exclude, ...stateless],
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{shell,remotes,shared}/**/*.test.tsx'],
          exclude,
          environment: 'happy-dom',
          setupFiles: 'vitest.dom-setup.ts',
        },
      },
    ],
  },
});
