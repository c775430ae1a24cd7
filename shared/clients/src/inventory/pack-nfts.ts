import { RARITIES } from '@bananas/domain/nfts/rarity';
import * as v from 'valibot';
import type { Nft } from '../nft-index/nft';

const Text = v.optional(v.string());

/** What NFTs of one template have in common. */
const Look = v.object({
  owner: v.nullable(v.string()),
  templateId: v.nullable(v.number()),
  schema: v.string(),
  name: v.string(),
  media: v.object({ image: Text, video: Text }),
  role: v.union([
    v.pipe(
      v.object({ kind: v.picklist(['parent', 'land']), rarity: v.optional(v.picklist(RARITIES)) }),
      v.transform(({ kind, rarity }) => ({ kind, rarity })),
    ),
    v.pipe(
      v.object({ kind: v.picklist(['pass', 'other']) }),
      v.transform(({ kind }) => ({ kind, rarity: undefined })),
    ),
  ]),
  burnable: v.boolean(),
});

/** Columns of numbers, which a browser reads back many times faster than as many objects. */
const Packed = v.object({
  looks: v.array(Look),
  ids: v.instance(BigUint64Array),
  /** Each NFT's place in `looks`. */
  lookOf: v.instance(Uint32Array),
  /** 0 for none. */
  mints: v.instance(Uint32Array),
});

export function packNfts(nfts: readonly Nft[]): v.InferInput<typeof Packed> {
  const looks: v.InferInput<typeof Look>[] = [];
  const places = new Map<string, number>();
  const lookOf = Uint32Array.from(nfts, ({ id: _id, mint: _mint, ...look }) => {
    const key = JSON.stringify(look);
    const place = places.get(key) ?? looks.push(look) - 1;
    places.set(key, place);
    return place;
  });
  return {
    looks,
    ids: BigUint64Array.from(nfts, ({ id }) => BigInt(id)),
    lookOf,
    mints: Uint32Array.from(nfts, ({ mint }) => mint ?? 0),
  };
}

/** Throws unless `packed` is a whole list, newest first. */
export function unpackNfts(packed: unknown): Nft[] {
  const { looks, ids, lookOf, mints } = v.parse(Packed, packed);
  return Array.from(ids, (id, n) => {
    const look = looks[lookOf[n] ?? -1];
    const isInOrder = id > (ids[n + 1] ?? 0n);
    if (!look || !isInOrder || n >= mints.length) throw new Error('The stored NFTs are damaged');
    const { owner, templateId, schema, name, media, role, burnable } = look;
    const mint = mints[n] || undefined;
    return { id: String(id), owner, templateId, schema, name, mint, media, role, burnable };
  });
}
