import { RARITIES, type Rarity } from '@bananas/domain/nfts/rarity';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import type { KeyKind } from '../chain/signing-keys';

interface Holding {
  template_id: number;
  count: number;
}

interface DemoAccount {
  name: string;
  about: string;
  cloudWallet?: boolean;
  keyKind?: KeyKind;
  permission?: string;
  bananas: number;
  assets: Holding[];
  /** So many of its first NFTs are in a stake that is past its lock. */
  staked: number;
}

function everyRarity(templates: Record<Rarity, number>, count: number): Holding[] {
  return RARITIES.map((rarity) => ({ template_id: templates[rarity], count }));
}

const collector = {
  bananas: 25_000,
  assets: [
    { template_id: CHILD_TEMPLATES.rare, count: 1 },
    { template_id: LAND_TEMPLATES.uncommon, count: 1 },
    ...everyRarity(CHILD_TEMPLATES, 2),
    ...everyRarity(LAND_TEMPLATES, 1),
    { template_id: PASS_TEMPLATE, count: 1 },
  ],
  staked: 2,
};

export const DEMO_ACCOUNTS: readonly DemoAccount[] = [
  {
    name: 'topbanana',
    about: 'Parents and Land of every rarity, a Breed Pass, and two stakes past their lock.',
    ...collector,
  },
  {
    name: 'peel.wam',
    about: 'The same collection, in a Cloud Wallet account.',
    cloudWallet: true,
    ...collector,
  },
  {
    name: 'greenbanana',
    about: 'A newcomer with two parents, no pass, and enough BANANAS to buy one.',
    bananas: 10_000,
    assets: [{ template_id: CHILD_TEMPLATES.common, count: 2 }],
    staked: 0,
  },
  {
    name: 'passkey.wam',
    about: 'Another newcomer, whose Cloud Wallet signs with a passkey under its own permission.',
    cloudWallet: true,
    keyKind: 'WA',
    permission: 'wallet',
    bananas: 10_000,
    assets: [{ template_id: CHILD_TEMPLATES.common, count: 2 }],
    staked: 0,
  },
];
