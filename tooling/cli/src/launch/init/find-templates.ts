import { getTableRows } from '@bananas/clients/chain/get-table-rows';
import type { Connection } from '@bananas/clients/connection';
import { Integer } from '@bananas/clients/reply-values';
import { CodedError } from '@bananas/domain/errors';
import { parseRarity, RARITIES, type Rarity, rarityLabel } from '@bananas/domain/nfts/rarity';
import {
  type GameCollection,
  listTemplateIds,
  TemplateIds,
} from '@bananas/domain/nfts/template-ids';
import {
  LAND_NAMES,
  LAND_SCHEMA,
  NFT_CONTRACT,
  PARENT_SCHEMA,
} from '@bananas/domain/nfts/templates';
import { ObjectSchema } from 'atomicassets/build/Schema/index.js';
import { deserialize } from 'atomicassets/build/Serialization/index.js';
import * as v from 'valibot';

const MAX_ROWS = 5_000;

/** One of the thirteen templates that the game needs. */
export interface NeededTemplate {
  schema: string;
  name: string;
  rarity?: Rarity;
}

/** In the order of `listTemplateIds`. */
const NEEDED: readonly NeededTemplate[] = [
  { schema: PARENT_SCHEMA, name: 'Breed Pass' },
  ...RARITIES.map((rarity) => ({
    schema: PARENT_SCHEMA,
    name: `${rarityLabel(rarity)} Banana`,
    rarity,
  })),
  ...RARITIES.map((rarity) => ({ schema: LAND_SCHEMA, name: LAND_NAMES[rarity], rarity })),
];

const Schema = v.object({
  schema_name: v.string(),
  format: v.array(v.object({ name: v.string(), type: v.string() })),
});
const Template = v.object({
  template_id: Integer,
  schema_name: v.string(),
  immutable_serialized_data: v.union([v.string(), v.array(v.number())]),
});
const Text = v.fallback(v.optional(v.string()), undefined);
const Data = v.object({ name: Text, rarity: Text, Rarity: Text });

export interface FoundTemplates {
  schemas: string[];
  missing: NeededTemplate[];
  /** Once none is missing. */
  ids?: TemplateIds;
}

function fits(needed: NeededTemplate, schema: string, data: v.InferOutput<typeof Data>): boolean {
  const isPass = /breed\W*pass/i.test(data.name ?? '');
  if (!needed.rarity || isPass) return !needed.rarity && isPass;
  return schema === needed.schema && parseRarity(data.rarity ?? data.Rarity) === needed.rarity;
}

function toTemplateIds(ids: readonly (number | undefined)[]): TemplateIds {
  const byRarity = (from: number): object =>
    Object.fromEntries(RARITIES.map((rarity, place) => [rarity, ids[from + place]]));
  const [children, land] = [byRarity(1), byRarity(1 + RARITIES.length)];
  return v.parse(TemplateIds, { pass: ids[0], children, land });
}

/** Keeps each of the config's ids that the collection has. Others go by schema, rarity and name. */
export async function findTemplates(
  chain: Connection,
  { collection, templates: configured }: GameCollection,
): Promise<FoundTemplates> {
  const table = { code: NFT_CONTRACT, scope: collection, limit: MAX_ROWS };
  // Templates first: each one's schema is older than it, so the second read has them all.
  const { rows } = await getTableRows(chain, { ...table, table: 'templates' }, Template);
  const { rows: schemas } = await getTableRows(chain, { ...table, table: 'schemas' }, Schema);
  const templates = rows.flatMap(({ template_id: id, schema_name: schema, ...row }) => {
    const format = schemas.find((each) => each.schema_name === schema)?.format;
    const stored = row.immutable_serialized_data;
    const bytes = typeof stored === 'string' ? Buffer.from(stored, 'hex') : Buffer.from(stored);
    if (!format) return [];
    return { id, schema, data: v.parse(Data, deserialize(bytes, ObjectSchema(format))) };
  });

  const choices = NEEDED.map((needed, place) => {
    const kept = templates.filter(({ id }) => id === listTemplateIds(configured)[place]);
    const fitting = templates.filter(({ schema, data }) => fits(needed, schema, data));
    return { needed, ids: (kept.length > 0 ? kept : fitting).map(({ id }) => id) };
  });
  const unclear = choices.filter(({ ids }) => ids.length > 1);
  if (unclear.length > 0) {
    const lines = unclear.map(({ needed, ids }) => `\n  ${needed.name}: ${ids.join(' or ')}`);
    throw new CodedError(
      'unclear_templates',
      `Several templates of ${collection} fit one place:${lines.join('')}\n` +
        'Give all thirteen as "templates" in config.json, then run this again.',
    );
  }
  const missing = choices.filter(({ ids }) => ids.length === 0).map(({ needed }) => needed);
  return {
    schemas: schemas.map(({ schema_name }) => schema_name),
    missing,
    ...(missing.length === 0 && { ids: toTemplateIds(choices.map(({ ids }) => ids[0])) }),
  };
}
