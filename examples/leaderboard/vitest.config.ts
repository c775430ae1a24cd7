import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    environment: 'happy-dom',
    setupFiles: 'vitest.setup.ts',
    testTimeout: 30_000,
    unstubGlobals: true,
    // The UI kit imports CSS Modules, which Node cannot load by itself.
    server: { deps: { inline: ['bananas'] } },
  },
});
