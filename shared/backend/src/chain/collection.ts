import { getTableRows, nameKey } from '@bananas/clients/chain/get-table-rows';
import { Integer } from '@bananas/clients/reply-values';
import { classifyNft, NFT_CONTRACT, type NftRole } from '@bananas/domain/templates';
import { hexToBytes } from '@noble/hashes/utils.js';
import { ObjectSchema } from 'atomicassets/build/Schema/index.js';
import { deserialize } from 'atomicassets/build/Serialization/index.js';
import * as v from 'valibot';
import type { Deps } from '../deps';
import type { OwnedAsset } from './owned-assets';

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
export type Template = v.InferOutput<typeof Template>;

const Schema = v.object({ format: v.array(v.object({ name: v.string(), type: v.string() })) });
const Collection = v.object({ authorized_accounts: v.array(v.string()) });
const Text = v.fallback(v.optional(v.string()), undefined);
const TemplateData = v.object({ name: Text, rarity: Text, Rarity: Text });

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

export async function readTemplateData(
  deps: Deps,
  { schema_name, immutable_serialized_data: bytes }: Template,
): Promise<v.InferOutput<typeof TemplateData> | undefined> {
  const layout = await readRow(
    deps,
    [deps.settings.COLLECTION, 'schemas', nameKey(schema_name)],
    Schema,
  );
  return layout && v.parse(TemplateData, deserialize(bytes, ObjectSchema(layout.format)));
}

async function readRole(deps: Deps, templateId: number): Promise<NftRole | undefined> {
  const template = await readTemplate(deps, templateId);
  const data = template && (await readTemplateData(deps, template));
  if (!template || !data) return undefined;
  const { name, rarity = data.Rarity } = data;
  return classifyNft(
    { templateId, schema: template.schema_name, name, rarity },
    deps.settings.TEMPLATES,
  );
}

/** What an asset is in the game, from its collection and template on chain and nothing else. */
export async function roleOf(deps: Deps, asset: OwnedAsset): Promise<NftRole> {
  const { collection_name, template_id } = asset;
  if (collection_name !== deps.settings.COLLECTION || template_id < 0) return NOT_OURS;
  const role = deps.known.templateRoles.get(template_id) ?? (await readRole(deps, template_id));
  if (role) deps.known.templateRoles.set(template_id, role);
  return role ?? NOT_OURS;
}
