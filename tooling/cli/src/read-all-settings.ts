import { type Env, readSettings, type Settings } from '@bananas/backend/settings';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';

/** Checks every feature's settings too, as the worker does when it starts. */
export async function readAllSettings(env: Env): Promise<Settings> {
  return readSettings(env, (await loadServerCode()).settings);
}
