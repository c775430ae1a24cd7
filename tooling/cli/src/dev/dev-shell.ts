import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { FALLBACK_PAGE } from '@bananas/site/hosting-policy';

/** Hot reload needs a shell with development React. The package has no shell source, so it ships one. */
export const DEV_SHELL_DIR = join(WORKSPACE_DIR, 'tooling/cli/dist/dev-shell');

/** Resolves to its page. */
export async function copyDevShell(siteDir: string): Promise<string> {
  await cp(DEV_SHELL_DIR, siteDir, { recursive: true });
  return readFile(join(DEV_SHELL_DIR, FALLBACK_PAGE), 'utf8');
}
