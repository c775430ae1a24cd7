import { readFile } from 'node:fs/promises';
import { brotliDecompressSync } from 'node:zlib';
import type { Remote } from '@bananas/site/remote-list';
import { vi } from 'vitest';
import { configure } from '../site/configure';
import { publish, type PublishOptions } from '../site/publish';
import { readSite } from '../site/read-site';
import { openStore } from '../site/store/open-store';
import { filledExample } from './example-config';
import { remoteBuild, type RemoteOptions, shellBuild } from './small-builds';

/** Gives what commands have printed since it was last called. */
export function captureOutput() {
  const lines: string[] = [];
  for (const method of ['log', 'warn'] as const) {
    vi.spyOn(console, method).mockImplementation((line) => void lines.push(line));
  }
  return () => lines.splice(0).join('\n');
}

export async function openTestSite(to: string) {
  const store = await openStore(to);
  const label = ({ name, version, percent }: Remote & { percent?: number }) =>
    `${name} ${version}${percent === undefined ? '' : ` ${percent}%`}`;
  const text = async (path: string) => new TextDecoder().decode((await store.read(path))?.bytes);

  return {
    to,
    store,
    text,
    async publishRemote(
      name: string,
      build: RemoteOptions = {},
      flags: Partial<PublishOptions> = {},
    ) {
      await publish(name, { to, from: await remoteBuild(name, build), trial: false, ...flags });
    },
    async publishShell(
      build: Parameters<typeof shellBuild>[0] = {},
      flags: Partial<PublishOptions> = {},
    ) {
      await publish('shell', { to, from: await shellBuild(build), trial: false, ...flags });
    },
    async lists() {
      const { remotes, candidates, fallbacks } = await readSite(to);
      return {
        live: remotes.map(label),
        candidates: candidates.map(label),
        fallbacks: fallbacks.map(label),
      };
    },
    async idOf(name: string, version: string) {
      const { releases } = await readSite(to);
      return releases.find((each) => each.name === name && each.version === version)?.id ?? 'none';
    },
    async files(): Promise<Record<string, string>> {
      const paths = (await store.list('')).map(({ path }) => path);
      return Object.fromEntries(
        await Promise.all(paths.map(async (path) => [path, await text(path)])),
      );
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof openTestSite>>;

/** A configured site with a shell and market 1.0.0. */
export async function makeTestSite(to: string) {
  await configure(await filledExample('mainnet'), { to });
  const site = await openTestSite(to);
  await site.publishShell();
  await site.publishRemote('market');
  return site;
}

/**
 * Format 1 is the site that commit e696c41 made with `configure`, then `publish` of its shell (less its
 * pictures, fonts and lazy chunks) and of a one-line remote, market, at 1.0.0, 1.1.0, 1.2.0 and
 * 1.1.0 again. Format 2 is commit ce8625a's `makeTestSite`, then market 1.1.0 and a preview of 1.2.0,
 * by the CI actor release-bot. Each fixture is a JSON object of that folder's files.
 */
export async function makeReleasedSite(format: 1 | 2, to: string) {
  const packed = await readFile(new URL(`format-${format}/site.json.br`, import.meta.url));
  const files: Record<string, string> = JSON.parse(brotliDecompressSync(packed).toString());
  const site = await openTestSite(to);
  for (const [path, text] of Object.entries(files)) await site.store.write(path, Buffer.from(text));
  return site;
}
