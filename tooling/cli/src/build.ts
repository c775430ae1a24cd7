import { writeFile } from 'node:fs/promises';
import { buildApps } from '@bananas/build/build-apps';
import { buildRemote } from '@bananas/build/build-remote';
import { openOwnRemote } from './own-remote';
import { isSourceCheckout, requireSourceCheckout } from './project';

export async function build(names: readonly string[]): Promise<void> {
  if (names.length > 0) requireSourceCheckout(`build ${names.join(' ')}`);
  if (isSourceCheckout()) {
    for (const { name, rebuilt } of await buildApps(names.length > 0 ? names : undefined)) {
      console.log(`${name}: ${rebuilt ? 'built' : 'up to date'}`);
    }
    return;
  }
  const remote = openOwnRemote();
  await writeFile(remote.descriptor, `${JSON.stringify(await buildRemote(remote), null, 2)}\n`);
  console.log(`Built. Release it with: npx bananas publish ${remote.name} --from dist --to <site>`);
}
