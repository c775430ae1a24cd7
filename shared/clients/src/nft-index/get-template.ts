import { errorStatus } from '@bananas/domain/errors';
import type { NftMedia } from '@bananas/domain/nfts/media';
import type { GameCollection } from '@bananas/domain/nfts/template-ids';
import type { NftRole } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import type { Connection } from '../connection';
import { Integer } from '../reply-values';
import { Attributes, toMedia, toRole } from './nft';
import { queryIndex } from './query-index';

export interface Template {
  id: number;
  schema: string;
  name: string;
  media: NftMedia;
  role: NftRole;
  issued: number;
  /** 0 when there is no limit. */
  maxSupply: number;
}

const TemplateRow = v.object({
  issued_supply: Integer,
  max_supply: Integer,
  schema: v.object({ schema_name: v.string() }),
  immutable_data: Attributes,
});

/** Versions of the index differ in which of these means "no such template". */
const NOT_FOUND: readonly unknown[] = [404, 416];

export async function getTemplate(
  index: Connection,
  { collection, templates }: GameCollection,
  id: number,
): Promise<Template | undefined> {
  try {
    const row = await queryIndex(index, `templates/${collection}/${id}`, {}, TemplateRow);
    const { schema, immutable_data: data } = row;
    return {
      id,
      schema: schema.schema_name,
      name: data.name ?? `Template ${id}`,
      media: toMedia(data),
      role: toRole(templates, id, schema.schema_name, data),
      issued: row.issued_supply,
      maxSupply: row.max_supply,
    };
  } catch (error) {
    if (NOT_FOUND.includes(errorStatus(error))) return undefined;
    throw error;
  }
}
