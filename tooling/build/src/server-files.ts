import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { WORKSPACE_DIR } from './apps';

/** Stands for `shared/backend` wherever a feature can be named. */
export const PLATFORM = 'platform';

export interface ServerFile {
  feature: string;
  /** The file's name without its ending. */
  name: string;
  path: string;
}

function filesIn(feature: string, dir: string, ending: string): ServerFile[] {
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((file) => file.endsWith(ending) && !file.endsWith(`.test${ending}`))
    .map((file) => ({ feature, name: basename(file, ending), path: join(dir, file) }));
}

function findFiles(platformDir: string, folder: string, ending: string): ServerFile[] {
  const remotes = join(WORKSPACE_DIR, 'remotes');
  return [
    ...filesIn(PLATFORM, join(WORKSPACE_DIR, 'shared/backend', platformDir, folder), ending),
    ...readdirSync(remotes).flatMap((feature) =>
      filesIn(feature, join(remotes, feature, 'server', folder), ending),
    ),
  ].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function refuseClashes(files: ServerFile[], what: string, keyOf: (name: string) => string): void {
  const seen = new Map<string, ServerFile>();
  for (const file of files) {
    const other = seen.get(keyOf(file.name));
    if (other) {
      throw new CodedError('name_taken', `${other.path} and ${file.path} have the same ${what}.`);
    }
    seen.set(keyOf(file.name), file);
  }
}

/** The modules in one folder, such as `functions`, of the platform and of every feature's server. */
export function findServerModules(folder: string): ServerFile[] {
  const files = findFiles('src', folder, '.ts');
  refuseClashes(files, 'name', (name) => name);
  return files;
}

/** The paths of the platform's and every feature's migrations, oldest first. */
export function findMigrations(): string[] {
  const files = findFiles('supabase', 'migrations', '.sql');
  const misnamed = files.find(({ name }) => !/^\d{14}_\w+$/.test(name));
  if (misnamed) {
    throw new CodedError(
      'bad_migration',
      `${misnamed.path} must be named as 20270131120000_scores.sql is.`,
    );
  }
  // The database records a migration by its time alone, so the second would never run.
  refuseClashes(files, 'time', (name) => name.slice(0, 14));
  return files.map(({ path }) => path);
}
