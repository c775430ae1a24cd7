import type { SiteConfig } from '@bananas/site/site-config';

const origin = 'http://127.0.0.1:9';

export const TEST_CONFIG: SiteConfig = {
  chainId: 'ab'.repeat(32),
  collection: 'bananas',
  tokenContract: 'bananastoken',
  // Mainnet's, spelled out because this package takes only types from domain.
  templates: {
    pass: 898488,
    children: {
      common: 898502,
      uncommon: 898503,
      rare: 898504,
      epic: 898508,
      legendary: 898506,
      mythic: 898507,
    },
    land: {
      common: 898533,
      uncommon: 898534,
      rare: 898535,
      epic: 898536,
      legendary: 898537,
      mythic: 898538,
    },
  },
  chainHosts: [origin],
  indexHosts: [origin],
  ipfsGateways: [origin],
  backend: { url: origin, publicKey: 'public-key' },
  wallets: { anchorRelay: `${origin}/relay`, cloudWallet: origin },
  links: {
    market: `${origin}/market`,
    collection: `${origin}/collection`,
    drop: `${origin}/drop`,
    freeDrop: `${origin}/free-drop`,
    asset: `${origin}/asset/{id}`,
    transaction: `${origin}/transaction/{id}`,
  },
  sandbox: false,
  allowRemoteOverrides: false,
};
