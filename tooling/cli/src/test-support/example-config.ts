import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { tempFolder } from './small-builds';

export const example = (network: string, file: string) =>
  join(WORKSPACE_DIR, 'examples', network, file);

/** The path of an example config with the owner's values filled in. */
export async function filledExample(network: string, changes = {}) {
  const text = await readFile(example(network, 'config.json'), 'utf8');
  const config = JSON.parse(
    text
      .replace(/"REQUIRED: a template id"/g, (_, place) => String(place))
      .replace(/"REQUIRED[^"]*"/g, '"https://owner.example/{id}"'),
  );
  const filled = {
    ...config,
    collection: 'bananas',
    tokenContract: 'bananatoken',
    siteUrl: 'https://site.example',
    ...changes,
  };
  return join(await tempFolder({ 'config.json': JSON.stringify(filled) }), 'config.json');
}
