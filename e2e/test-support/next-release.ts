import { createHash } from 'node:crypto';
import { appendFile, cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { liveReleaseId, readSite, releaseFolder } from '@bananas/cli/site/read-site';
import { runBananas } from '@bananas/cli/test-support/run-bananas';
import { expect } from '@playwright/test';

export async function bananas(...args: string[]) {
  expect(await runBananas(args)).toMatchObject({ code: 0 });
}

/** Publishes a copy of the live build that sets `data-<name>="next"` on the page when it runs. */
export async function publishNextRelease(siteDir: string, name: string) {
  const id = liveReleaseId(await readSite(siteDir), name) ?? '';
  const from = `${siteDir}-next-${name}`;
  await cp(join(siteDir, releaseFolder({ name, id })), from, { recursive: true });

  const mark = `\n;document.documentElement.setAttribute('data-${name}', 'next');`;
  if (name === 'shell') {
    for (const page of ['index.html', 'app.html']) {
      await appendFile(join(from, page), `<script>${mark}</script>`);
    }
  } else {
    const manifest = JSON.parse(await readFile(join(from, 'remote.json'), 'utf8'));
    await appendFile(join(from, manifest.entry), mark);
    const hash = createHash('sha384').update(await readFile(join(from, manifest.entry)));
    const integrity = `sha384-${hash.digest('base64')}`;
    await writeFile(join(from, 'remote.json'), JSON.stringify({ ...manifest, integrity }));
  }
  await bananas('publish', name, '--from', from, '--to', siteDir);
}
