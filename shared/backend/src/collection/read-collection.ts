import { getTableRows, nameKey } from '@bananas/clients/chain/get-table-rows';
import { Integer } from '@bananas/clients/reply-values';
import { classifyNft, NFT_CONTRACT, type NftRole } from '@bananas/domain/nfts/templates';
import { hexToBytes } from '@noble/hashes/utils.js';
import { ObjectSchema } from 'atomicassets/build/Schema/index.js';
import { deserialize } from 'atomicassets/build/Serialization/index.js';
import * as v from 'valibot';
import type { Deps, TemplateDescription } from '../deps/deps';
import { knownTemplates } from './known-templates';
import { readFact } from '../chain/chain-facts';
import type { OwnedAsset } from '@bananas/clients/chain/owned-assets';

const Bytes = v.union([
  v.pipe(v.string(), v.hexadecimal(), v.transform(hexToBytes)),
  v.pipe(
    v.array(v.number()),
    v.transform((bytes) => Uint8Array.from(bytes)),
  ),
]);
const Template = v.object({
  schema_name: v.string(),
  burnable: v.pipe(v.union([v.boolean(), v.number()]), v.toBoolean()),
  /** 0 for no limit. */
  max_supply: Integer,
  issued_supply: Integer,
  immutable_serialized_data: v.fallback(Bytes, new Uint8Array()),
});
type Template = v.InferOutput<typeof Template>;

const Schema = v.object({ format: v.array(v.object({ name: v.string(), type: v.string() })) });
const Collection = v.object({ authorized_accounts: v.array(v.string()) });
const Text = v.fallback(v.optional(v.string()), undefined);
const TemplateData = v.object({ name: Text, rarity: Text, Rarity: Text });

/** The cache expires, since a fork can give a new template's id to another. */
const KEEP_DESCRIPTION_MS = 3_600_000;

const NOT_OURS: NftRole = { kind: 'other', rarity: undefined };

async function readRow<Row>(
  { chain }: Deps,
  [scope, table, key]: [scope: string, table: string, key: string],
  row: v.GenericSchema<unknown, Row>,
): Promise<Row | undefined> {
  const query = { code: NFT_CONTRACT, scope, table, lowerBound: key, upperBound: key, limit: 1 };
  return (await getTableRows(chain, query, row)).rows[0];
}

export function readTemplate(deps: Deps, id: number): Promise<Template | undefined> {
  return readRow(deps, [deps.settings.COLLECTION, 'templates', String(id)], Template);
}

/** The accounts that may mint in the collection. */
export async function readMinters(deps: Deps): Promise<string[]> {
  const key = nameKey(deps.settings.COLLECTION);
  const collection = await readRow(deps, [NFT_CONTRACT, 'collections', key], Collection);
  return collection?.authorized_accounts ?? [];
}

async function readDescription(deps: Deps, id: number): Promise<TemplateDescription | undefined> {
  const template = await readTemplate(deps, id);
  if (!template) return undefined;
  const { schema_name: schema, burnable, immutable_serialized_data: bytes } = template;
  const layout = await readRow(
    deps,
    [deps.settings.COLLECTION, 'schemas', nameKey(schema)],
    Schema,
  );
  if (!layout) return undefined;
  const data = v.parse(TemplateData, deserialize(bytes, ObjectSchema(layout.format)));
  return { schema, burnable, name: data.name, rarity: data.rarity ?? data.Rarity };
}

/** Undefined when the collection has no such template. */
export async function describeTemplate(
  deps: Deps,
  id: number,
): Promise<TemplateDescription | undefined> {
  const { value } = await readFact(deps, {
    key: `template ${deps.settings.COLLECTION} ${id}`,
    read: () => readDescription(deps, id),
    keepFor: (description) => (description ? KEEP_DESCRIPTION_MS : 0),
  });
  return value;
}

/**
 * What an asset is in the game, from its collection and template on chain and nothing else.
 * `template` is undefined for one of another collection, or with none.
 */
export async function describeNft(
  deps: Deps,
  { collection_name, template_id: templateId }: OwnedAsset,
): Promise<{ role: NftRole; template?: TemplateDescription }> {
  const { descriptions } = deps.known;
  if (collection_name !== deps.settings.COLLECTION || templateId < 0) return { role: NOT_OURS };
  const template = descriptions.get(templateId) ?? (await describeTemplate(deps, templateId));
  if (!template) return { role: NOT_OURS };
  descriptions.set(templateId, template);
  return { role: classifyNft({ ...template, templateId }, await knownTemplates(deps)), template };
}
