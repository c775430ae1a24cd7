import type { NftMedia } from '@bananas/domain/media';
import type { TemplateIds } from '@bananas/domain/template-ids';
import { classifyNft, type NftRole } from '@bananas/domain/templates';
import * as v from 'valibot';
import { Digits, Integer } from '../reply-values';

export interface Nft {
  id: string;
  /** Null once burned. */
  owner: string | null;
  templateId: number | null;
  schema: string;
  name: string;
  media: NftMedia;
  role: NftRole;
  burnable: boolean;
}

const Text = v.fallback(v.optional(v.pipe(v.string(), v.nonEmpty())), undefined);

/** A schema may give any of these another type, or leave it out. */
export const Attributes = v.object({
  name: Text,
  img: Text,
  image: Text,
  video: Text,
  rarity: Text,
  Rarity: Text,
});
type Attributes = v.InferOutput<typeof Attributes>;

export function toMedia({ img, image, video }: Attributes): NftMedia {
  return { image: img ?? image, video };
}

export function toRole(
  ids: TemplateIds,
  templateId: number | null,
  schema: string,
  fixed?: Attributes,
): NftRole {
  const rarity = fixed?.rarity ?? fixed?.Rarity;
  return classifyNft({ templateId, schema, name: fixed?.name, rarity }, ids);
}

export const AssetRow = v.object({
  asset_id: Digits,
  owner: v.nullable(v.string()),
  is_burnable: v.boolean(),
  schema: v.object({ schema_name: v.string() }),
  template: v.nullable(v.object({ template_id: Integer, immutable_data: Attributes })),
  data: Attributes,
});

export function toNft(row: v.InferOutput<typeof AssetRow>, ids: TemplateIds): Nft {
  const { asset_id: id, owner, is_burnable, schema, template, data } = row;
  const templateId = template?.template_id ?? null;
  return {
    id,
    owner,
    templateId,
    schema: schema.schema_name,
    name: data.name ?? `#${id}`,
    media: toMedia(data),
    role: toRole(ids, templateId, schema.schema_name, template?.immutable_data),
    burnable: is_burnable,
  };
}
