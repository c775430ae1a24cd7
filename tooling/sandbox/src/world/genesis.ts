import { bananas, NULL_ACCOUNT, toQuantity } from '@bananas/domain/money/amount';
import { rarityLabel } from '@bananas/domain/nfts/rarity';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import {
  classifyNft,
  LAND_SCHEMA,
  NFT_CONTRACT,
  PARENT_SCHEMA,
} from '@bananas/domain/nfts/templates';
import { CATALOGUE, type Artwork } from '../art/catalogue';
import { keyPermission, newAccount, type Account } from '../chain/accounts';
import { CONTRACTS } from '../chain/contracts';
import {
  COLLECTION,
  CREATOR,
  HOT_PERMISSION,
  MINTER,
  SYSTEM_TOKEN,
  TOKEN_CONTRACT,
  TREASURY,
} from '../chain/system-accounts';
import { action, attributeMap, createTemplate, grant, type TemplateRequest } from './game-actions';
import type { Push } from './push';

/** No account can have this name, so the key is the hot permission's alone. */
export const HOT_KEY_LABEL = 'the hot key';

/** Far above the game's 100,000,000, so that new accounts can be as rich as a test needs. */
const MAX_SUPPLY = bananas(40_000_000_000);
const TREASURY_FUNDS = bananas(80_000_000);

const FORMAT = [
  ...['name', 'rarity', 'Rarity', 'video'].map((name) => ({ name, type: 'string' })),
  ...['img', 'image'].map((name) => ({ name, type: 'image' })),
];

function withHotPermission(name: string, contract: string, allowed: string): Account {
  const account = newAccount(name, 'system');
  account.permissions.push({
    ...keyPermission(HOT_PERMISSION, 'active', HOT_KEY_LABEL),
    linked_actions: [{ account: contract, action: allowed }],
  });
  return account;
}

function toTemplate({ templateId, name, cid: img }: Artwork): TemplateRequest {
  const { kind, rarity } = classifyNft({ templateId, schema: PARENT_SCHEMA }, MAINNET_TEMPLATES);
  const schema = kind === 'land' ? LAND_SCHEMA : PARENT_SCHEMA;
  if (!rarity) return { schema, data: { name, img, ...(kind === 'other' && { rarity: 'Pack' }) } };
  // Two quirks of the live collection, which every reader has to cope with.
  const key = kind === 'land' && rarity === 'epic' ? 'Rarity' : 'rarity';
  const text = kind === 'parent' && rarity === 'uncommon' ? 'uncomon' : rarityLabel(rarity);
  return { schema, data: { name, img, [key]: text } };
}

function founding(): Push {
  const others = [NULL_ACCOUNT, 'fuel.gm', 'txfee.wax', 'greymassfuel', CREATOR];
  const create = (contract: string, maximum_supply: string): Push['actions'][number] =>
    action(contract, contract, 'create', { issuer: CREATOR, maximum_supply });
  return {
    newAccounts: [
      ...[...others, ...CONTRACTS.keys()].map((name) => newAccount(name, 'system')),
      withHotPermission(TREASURY, TOKEN_CONTRACT, 'transfer'),
      withHotPermission(MINTER, NFT_CONTRACT, 'mintasset'),
    ],
    actions: [
      create(SYSTEM_TOKEN, '40000000000.00000000 WAX'),
      create(TOKEN_CONTRACT, toQuantity(MAX_SUPPLY)),
      ...grant(TOKEN_CONTRACT, TREASURY, toQuantity(TREASURY_FUNDS)),
      action(NFT_CONTRACT, NFT_CONTRACT, 'init', {}),
      action(NFT_CONTRACT, NFT_CONTRACT, 'admincoledit', {
        collection_format_extension: [{ name: 'name', type: 'string' }],
      }),
      action(CREATOR, NFT_CONTRACT, 'createcol', {
        author: CREATOR,
        collection_name: COLLECTION,
        allow_notify: true,
        authorized_accounts: [CREATOR, MINTER],
        notify_accounts: [],
        market_fee: 0.05,
        data: attributeMap({ name: 'Bananas' }),
      }),
      ...[PARENT_SCHEMA, LAND_SCHEMA].map((schema_name) =>
        action(CREATOR, NFT_CONTRACT, 'createschema', {
          authorized_creator: CREATOR,
          collection_name: COLLECTION,
          schema_name,
          schema_format: FORMAT,
        }),
      ),
    ],
  };
}

/** The chain's first transactions. */
export function genesis(): Push[] {
  return [
    founding(),
    ...CATALOGUE.toSorted((a, b) => a.templateId - b.templateId).map((artwork) => ({
      nextTemplateId: artwork.templateId,
      actions: [createTemplate(toTemplate(artwork))],
    })),
  ];
}
