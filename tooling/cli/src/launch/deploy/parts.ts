import type { Migration } from '@bananas/backend/database/migrate';
import { packageVersion } from '@bananas/build/apps';
import { findMigrations } from '@bananas/build/server-files';
import { serverRoots } from '@bananas/build/server-roots';
import { listFunctions } from '../../bundle-functions';

/** The server of the platform or of one feature, as this command has it. */
export interface Part {
  name: string;
  version: string;
  functions: string[];
  migrations: Migration[];
}

/** A feature with only screens is none. */
export function listParts(): Part[] {
  const functions = listFunctions();
  return serverRoots()
    .map(({ feature: name, dir }) => ({
      name,
      dir,
      functions: functions.filter(({ feature }) => feature === name).map((each) => each.name),
      migrations: findMigrations(name),
    }))
    .filter((part) => part.functions.length + part.migrations.length > 0)
    .map(({ dir, ...part }) => ({ ...part, version: packageVersion(dir) }));
}
