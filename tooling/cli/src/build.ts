import { writeFile } from 'node:fs/promises';
import { type App, isSourceCheckout } from '@bananas/build/apps';
import { buildApps } from '@bananas/build/build-apps';
import { buildRemote } from '@bananas/build/build-remote';
import { openOwnRemote } from '@bananas/build/own-remote';
import { CodedError } from '@bananas/domain/errors';

export async function buildOwnRemote(remote: App): Promise<void> {
  console.error(`Building ${remote.name}...`);
  await writeFile(remote.descriptor, `${JSON.stringify(await buildRemote(remote), null, 2)}\n`);
}

export async function build(names: readonly string[]): Promise<void> {
  if (isSourceCheckout()) {
    for (const { name, rebuilt } of await buildApps(names.length > 0 ? names : undefined)) {
      console.log(`${name}: ${rebuilt ? 'built' : 'up to date'}`);
    }
    return;
  }
  if (names.length > 0) {
    throw new CodedError(
      'needs_source',
      `"bananas build ${names.join(' ')}" works on the source code, which an installed package does not have. ` +
        'Clone the repository and run it there.',
    );
  }
  const remote = openOwnRemote();
  await buildOwnRemote(remote);
  console.log(`Built. Release it with: npx bananas publish ${remote.name} --from dist --to <site>`);
}
