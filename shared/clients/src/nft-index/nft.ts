import type { NftMedia } from '@bananas/domain/nfts/media';
import type { TemplateIds } from '@bananas/domain/nfts/template-ids';
import { classifyNft, type NftRole } from '@bananas/domain/nfts/templates';
import * as v from 'valibot';
import { Digits, Integer } from '../reply-values';

export interface Nft {
  id: string;
  /** Null once burned. */
  owner: string | null;
  templateId: number | null;
  schema: string;
  name: string;
  /** Its number among its template's NFTs, once the index has counted it. */
  mint?: number | undefined;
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
  Img: Text,
  Image: Text,
  backimg: Text,
  video: Text,
  Video: Text,
  rarity: Text,
  Rarity: Text,
});
type Attributes = v.InferOutput<typeof Attributes>;

/** The back of a card is shown only if it has no front. */
export function toMedia({ img, image, Img, Image, backimg, ...rest }: Attributes): NftMedia {
  const video = rest.video ?? rest.Video;
  return { image: img ?? image ?? Img ?? Image ?? (video ? undefined : backimg), video };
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
  /** 0 until it is counted, and without a template. */
  template_mint: v.fallback(v.optional(Integer), undefined),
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
    mint: row.template_mint || undefined,
    media: toMedia(data),
    role: toRole(ids, templateId, schema.schema_name, template?.immutable_data),
    burnable: is_burnable,
  };
}
