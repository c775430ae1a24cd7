import { gzipSync } from 'node:zlib';
import { FALLBACK_PAGE } from '@bananas/site/hosting-policy';
import { refusal } from './check-release';
import { type Build, textOf } from './read-build';

/** What a first screen may load of one app, in gzipped kB. Lazy chunks do not count. */
export const SIZE_BUDGET = { shell: 150, remote: 60 } as const;

function firstScreenFiles(build: Build): string[] {
  if (build.kind === 'remote') {
    return [build.manifest.entry, ...build.manifest.federation.preload];
  }
  const scripts = textOf(build.files, FALLBACK_PAGE).matchAll(/<script[^>]* src="\/([^"]+)"/g);
  return Array.from(scripts, ([, path = '']) => path);
}

export function checkSize(build: Build): void {
  const sizes = [...new Set(firstScreenFiles(build))]
    .map((path) => ({ path, size: gzipSync(build.files.get(path) ?? '').length / 1000 }))
    .toSorted((a, b) => b.size - a.size);
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  const budget = SIZE_BUDGET[build.kind];
  if (total <= budget) return;

  const largest = sizes.slice(0, 3).map(({ path, size }) => `${path} ${size.toFixed(1)}`);
  throw refusal(
    build,
    [
      `its first screen loads ${total.toFixed(1)} kB gzipped (${largest.join(', ')}), over the size budget of ${budget} kB`,
    ],
    'Load what can wait with import(), or publish with --over-budget.',
  );
}
