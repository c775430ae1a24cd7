import { copyFile, cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { test } from '@playwright/test';
import project from '../../package.json' with { type: 'json' };
import { run } from './terminal';

const FILE = `${project.name}-${project.version}.tgz`;

/** Packs the package into `outputDir`, which each run empties, and gives the tarball's path. */
export async function pack() {
  const { outputDir } = test.info().project;
  await mkdir(outputDir, { recursive: true });
  await run(WORKSPACE_DIR, 'npm', 'pack', '--pack-destination', outputDir);
  return join(outputDir, FILE);
}

export async function copyTarballTo(folder: string) {
  await copyFile(join(test.info().project.outputDir, FILE), join(folder, FILE));
  return join(folder, FILE);
}

/** Copies an example as a fresh checkout has it. */
export async function copyExample(name: string, to: string) {
  await cp(join(WORKSPACE_DIR, 'examples', name), to, {
    recursive: true,
    filter: (path) => !/(node_modules|package-lock\.json|\.sandbox)$/.test(path),
  });
}
