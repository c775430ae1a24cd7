import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { isSourceCheckout } from '../../project';

/** Where the installed package keeps the bundle that was made when it was packed. */
export const PACKED_BACKEND_DIR = join(WORKSPACE_DIR, 'tooling/cli/dist/backend');

/** Writes `<to>/supabase`, with every function and migration. */
export async function writeBackend(to: string): Promise<void> {
  if (isSourceCheckout()) await (await import('../../bundle-functions')).writeBundle({ to });
  else await cp(PACKED_BACKEND_DIR, to, { recursive: true });
}
