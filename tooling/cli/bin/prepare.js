// npm runs this before it packs, and in the clone that it makes to install from a git URL.
import { isSourceCheckout, setUp } from './set-up/set-up.js';

// pnpm runs it too, at the end of the install that `setUp` starts. An installed copy is already built.
if (isSourceCheckout() && !process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  setUp();
  const { register } = await import('tsx/esm/api');
  register();
  await import('../src/package/build-package.ts');
}
