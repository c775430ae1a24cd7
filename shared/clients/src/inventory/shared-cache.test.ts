import { readFileSync } from 'node:fs';
import { MAINNET_TEMPLATES as templates } from '@bananas/domain/nfts/template-ids';
import { QueryClient } from '@tanstack/react-query';
import { expect, test } from 'vitest';
import { inventoryQuery } from './inventory-query';
import { templatesQuery } from './templates-query';

const schema = { schema_name: 'banana' };
const data = { name: 'Sample', img: 'picture', video: 'film' };
/** A parent, a Land, a pass and an NFT without a template. */
const assets = [templates.children.rare, templates.land.epic, templates.pass, null].map(
  (template_id, n) => ({
    asset_id: String(104 - n),
    transferred_at_block: '7',
    template_mint: template_id ? '12' : '0',
    owner: 'alice',
    is_burnable: true,
    schema,
    template: template_id && { template_id, immutable_data: data },
    data,
  }),
);

async function fetch(address: string) {
  const { pathname, searchParams } = new URL(address);
  const reply = (body: unknown) => Response.json({ success: true, data: body });
  if (pathname.endsWith('_count')) return reply(assets.length);
  if (pathname.includes('/templates/')) {
    return reply({ issued_supply: '3', max_supply: '10', schema, immutable_data: data });
  }
  return reply('upper_bound' in Object.fromEntries(searchParams) ? [] : assets);
}

test('the entries that remotes share have the shape recorded for their format', async () => {
  const client = new QueryClient();
  const index = { hosts: ['http://index'], fetch };
  const game = { collection: 'bananas', templates };
  await client.fetchQuery(inventoryQuery(index, game, 'alice'));
  await client.fetchQuery(templatesQuery(index, game, [templates.children.rare]));
  const entries = client.getQueriesData({});

  const [[[, format]]] = entries;
  const recorded = readFileSync(new URL(`formats/${String(format)}.json`, import.meta.url), 'utf8');
  expect(
    entries,
    'Released remotes read these. Raise FORMAT, and record the new entries in a new file',
  ).toEqual(JSON.parse(recorded));
});
