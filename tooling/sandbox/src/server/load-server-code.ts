import { pathToFileURL } from 'node:url';
import type { ServerCode } from '@bananas/backend/server-code';
import { findServerModules } from '@bananas/build/server-files';
import { CodedError } from '@bananas/domain/errors';

async function loadFolder<Part>(folder: keyof ServerCode): Promise<Record<string, Part>> {
  const parts: Record<string, Part> = {};
  for (const { name, path } of findServerModules(folder)) {
    const { default: part }: { default?: Part } = await import(pathToFileURL(path).href);
    if (!part) throw new CodedError('no_default_export', `${path} must have a default export.`);
    parts[name] = part;
  }
  return parts;
}

/** The platform's and every feature's server code, found by folder. */
export async function loadServerCode(): Promise<ServerCode> {
  return {
    functions: await loadFolder('functions'),
    settings: await loadFolder('settings'),
    steps: await loadFolder('steps'),
    watchers: await loadFolder('watchers'),
    waiters: await loadFolder('waiters'),
    checks: await loadFolder('checks'),
    activity: await loadFolder('activity'),
    history: await loadFolder('history'),
  };
}
