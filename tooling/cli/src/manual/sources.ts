import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';

/** The text of each TypeScript file under these folders of the repository, without the tests. */
export function readSources(...folders: string[]): string[] {
  return folders
    .map((folder) => join(WORKSPACE_DIR, folder))
    .filter((dir) => existsSync(dir))
    .flatMap((dir) =>
      readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.includes('test-support'))
        .toSorted()
        .map((file) => readFileSync(join(dir, file), 'utf8')),
    );
}

/** A feature with a README documents itself, so that adding one changes nothing outside its folder. */
export function listFeaturesInManual(): string[] {
  const dir = join(WORKSPACE_DIR, 'remotes');
  return readdirSync(dir)
    .filter((name) => !existsSync(join(dir, name, 'README.md')))
    .toSorted();
}
