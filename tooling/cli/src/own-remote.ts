import type { App } from '@bananas/build/apps';
import { readOutsideRemote } from '@bananas/build/outside-remote';
import { register } from 'tsx/esm/api';

/** For the installed package: the remote in the current folder, whose config Node can then import. */
export function openOwnRemote(): App {
  register();
  return readOutsideRemote(process.cwd());
}
