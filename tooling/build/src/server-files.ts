import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CodedError } from '@bananas/domain/errors';
import { PLATFORM, type ServerRoot, serverRoots } from './server-roots';

export interface ServerFile extends Pick<ServerRoot, 'feature' | 'isOutside'> {
  /** The file's name without its ending. */
  name: string;
  path: string;
}

function filesIn({ feature, isOutside }: ServerRoot, dir: string, ending: string): ServerFile[] {
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((file) => file.endsWith(ending) && !file.endsWith(`.test${ending}`))
    .map((file) => ({ feature, isOutside, name: basename(file, ending), path: join(dir, file) }));
}

const byName = (a: ServerFile, b: ServerFile): number => (a.name < b.name ? -1 : 1);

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
function findServerModules(folder: string): ServerFile[] {
  const files = serverRoots()
    .flatMap((root) => filesIn(root, join(root.code, folder), root.ending))
    .toSorted(byName);
  refuseClashes(files, 'name', (name) => name);
  return files;
}

/** Folders whose work the platform now does by itself. A file in one would silently never run. */
const RETIRED_FOLDERS = ['watchers', 'waiters', 'activity', 'history'];

/** Each feature's modules, and the platform's functions, by feature and folder. */
export function findServerCode(): Record<string, Record<string, ServerFile[]>> {
  const code: Record<string, Record<string, ServerFile[]>> = {};
  for (const folder of ['functions', 'settings', 'steps', 'checks', ...RETIRED_FOLDERS]) {
    for (const file of findServerModules(folder)) {
      // The platform lists its own steps and checks.
      if (file.feature === PLATFORM && folder !== 'functions') continue;
      if (RETIRED_FOLDERS.includes(folder)) {
        const message = `${file.path} would never run: orders and ledger entries have taken the place of server/${folder}. See CHANGELOG.md.`;
        throw new CodedError('retired_folder', message);
      }
      ((code[file.feature] ??= {})[folder] ??= []).push(file);
    }
  }
  return code;
}

/**
 * The platform's and every feature's migrations, or one feature's alone. They are oldest first, and those
 * from another repository last, as in a game that gets the feature once it runs.
 */
export function findMigrations(only?: string): ServerFile[] {
  const all = serverRoots().flatMap((root) => filesIn(root, root.migrations, '.sql'));
  const misnamed = all.find(({ name }) => !/^\d{14}_\w+$/.test(name));
  if (misnamed) {
    throw new CodedError(
      'bad_migration',
      `${misnamed.path} must be named as 20270131120000_scores.sql is.`,
    );
  }
  return [false, true].flatMap((isOutside) => {
    const files = all.filter((file) => file.isOutside === isOutside).toSorted(byName);
    // The database records a migration by its time alone, so the second would never run.
    refuseClashes(files, 'time', (name) => name.slice(0, 14));
    return files.filter(({ feature }) => feature === (only ?? feature));
  });
}
