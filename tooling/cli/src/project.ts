import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { CodedError } from '@bananas/domain/errors';

/** False in an installed package, which keeps the builds and data files at the same paths. */
export function isSourceCheckout(): boolean {
  return existsSync(join(WORKSPACE_DIR, 'pnpm-workspace.yaml'));
}

export function requireSourceCheckout(command: string): void {
  if (isSourceCheckout()) return;
  throw new CodedError(
    'needs_source',
    `"bananas ${command}" works on the source code, which an installed package does not have. ` +
      'Clone the repository and run it there.',
  );
}
