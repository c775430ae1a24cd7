import { type Env, readSettings, type Settings } from '@bananas/backend/deps/settings';
import { settingsIn } from '@bananas/backend/features/server-code';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';

/** Checks every feature's settings too, as its functions do when they start. */
export async function readAllSettings(env: Env): Promise<Settings> {
  return readSettings(env, settingsIn(await loadServerCode()));
}

/** A line for each feature that has settings. Values are left out, since one may be a secret. */
export async function describeFeatureSettings(env: Env): Promise<string[]> {
  return Object.entries(await loadServerCode()).flatMap(([feature, code]) => {
    const names = settingsIn({ feature: code }).flatMap(({ entries }) => Object.keys(entries));
    const listed = names.map((name) => `${name} is ${env[name]?.trim() ? 'set' : 'the default'}`);
    return listed.length > 0 ? `The settings of ${feature} are valid: ${listed.join(', ')}` : [];
  });
}
