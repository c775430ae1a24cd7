// npm runs this before it packs, and in the clone that it makes to install from a git URL.
import { sep } from 'node:path';
import { isSourceCheckout, setUp } from './set-up/set-up.js';

const { npm_command, npm_config_user_agent, INIT_CWD = '' } = process.env;
// pnpm runs it too, at the end of the install that `setUp` starts.
const isPnpm = npm_config_user_agent?.startsWith('pnpm/');
// So does the first `npx bananas` in a clone, which runs from the source and needs no package.
const isOwnNpx = npm_command === 'exec' && `${INIT_CWD}${sep}`.startsWith(`${process.cwd()}${sep}`);

// An installed copy is already built.
if (isSourceCheckout() && !isPnpm && !isOwnNpx) {
  setUp();
  const { register } = await import('tsx/esm/api');
  register();
  await import('../src/package/build-package.ts');
}
