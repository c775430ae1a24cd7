import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { activeOf, type PlainAction } from '../chain/actions';
import { COLLECTION, CREATOR } from '../chain/system-accounts';

export type Attributes = Readonly<Record<string, string>>;

export interface TemplateRequest {
  schema: string;
  /** Any of `name`, `img`, `image`, `video`, `rarity` and `Rarity`. */
  data: Attributes;
  maxSupply?: number;
  burnable?: boolean;
}

export function action(
  actor: string,
  account: string,
  name: string,
  data: PlainAction['data'],
): PlainAction {
  return { account, name, authorization: activeOf(actor), data };
}

export function attributeMap(attributes: Attributes): object[] {
  return Object.entries(attributes).map(([key, text]) => ({ key, value: ['string', text] }));
}

export function tokenTransfer(
  contract: string,
  data: { from: string; to: string; quantity: string; memo?: string },
): PlainAction {
  return action(data.from, contract, 'transfer', { ...data, memo: data.memo ?? '' });
}

/** Issues new tokens and hands them to `to`. */
export function grant(contract: string, to: string, quantity: string): PlainAction[] {
  return [
    action(CREATOR, contract, 'issue', { to: CREATOR, quantity, memo: '' }),
    tokenTransfer(contract, { from: CREATOR, to, quantity }),
  ];
}

export function createTemplate(template: TemplateRequest): PlainAction {
  return action(CREATOR, NFT_CONTRACT, 'createtempl', {
    authorized_creator: CREATOR,
    collection_name: COLLECTION,
    schema_name: template.schema,
    transferable: true,
    burnable: template.burnable ?? true,
    max_supply: template.maxSupply ?? 0,
    immutable_data: attributeMap(template.data),
  });
}

export interface MintRequest {
  owner: string;
  schema: string;
  /** Left out for an NFT that has no template. */
  templateId?: number;
  data?: Attributes;
}

export function mint({ owner, schema, templateId = -1, data = {} }: MintRequest): PlainAction {
  return action(CREATOR, NFT_CONTRACT, 'mintasset', {
    authorized_minter: CREATOR,
    collection_name: COLLECTION,
    schema_name: schema,
    template_id: templateId,
    new_asset_owner: owner,
    immutable_data: attributeMap(data),
    mutable_data: [],
    tokens_to_back: [],
  });
}
