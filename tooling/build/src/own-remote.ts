import { existsSync } from 'node:fs';
import { register } from 'tsx/esm/api';
import { type App, isSourceCheckout } from './apps';
import { readOutsideRemote } from './outside-remote';

let isRegistered = false;

/** For the installed package: the feature in the current folder, whose TypeScript Node can then import. */
export function openOwnRemote(): App {
  if (!isRegistered) register();
  isRegistered = true;
  return readOutsideRemote(process.cwd());
}

/** The same, where the current folder may hold no feature. */
export function findOwnRemote(): App | undefined {
  return !isSourceCheckout() && existsSync('remote.config.ts') ? openOwnRemote() : undefined;
}
