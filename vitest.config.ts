import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**'];

export default defineConfig({
  test: {
    // Vitest would leave one core idle. A file may hold 50 connections to the test Postgres.
    maxWorkers: Math.min(availableParallelism(), 4),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{shell,remotes,shared,tooling}/**/*.test.ts'], exclude },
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
