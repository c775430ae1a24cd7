import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    unstubGlobals: true,
    // The UI kit imports CSS Modules, which Node cannot load by itself.
    server: { deps: { inline: [/bananas.dist.shared.ui/] } },
    projects: [
      { extends: true, test: { name: 'server', include: ['**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'screens',
          include: ['**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: 'vitest.setup.ts',
        },
      },
    ],
  },
});
