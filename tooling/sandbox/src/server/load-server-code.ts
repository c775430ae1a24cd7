import { pathToFileURL } from 'node:url';
import type { ServerCode } from '@bananas/backend/features/server-code';
import { findServerCode, type ServerFile } from '@bananas/build/server-files';
import { CodedError } from '@bananas/domain/errors';

async function loadFolder<Part>(files: ServerFile[] = []): Promise<Record<string, Part>> {
  const parts: Record<string, Part> = {};
  for (const { name, path } of files) {
    const { default: part }: { default?: Part } = await import(pathToFileURL(path).href);
    if (!part) throw new CodedError('no_default_export', `${path} must have a default export.`);
    parts[name] = part;
  }
  return parts;
}

/** The platform's and every feature's server code, found by folder. */
export async function loadServerCode(): Promise<ServerCode> {
  const code: Record<string, ServerCode[string]> = {};
  for (const [feature, { functions, settings, steps, checks }] of Object.entries(
    findServerCode(),
  )) {
    code[feature] = {
      functions: await loadFolder(functions),
      settings: await loadFolder(settings),
      steps: await loadFolder(steps),
      checks: await loadFolder(checks),
    };
  }
  return code;
}
