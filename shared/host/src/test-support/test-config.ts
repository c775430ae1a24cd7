import type { SiteConfig } from '@bananas/domain/site-config';

const origin = 'http://127.0.0.1:9';

export const TEST_CONFIG: SiteConfig = {
  chainId: 'ab'.repeat(32),
  collection: 'bananas',
  tokenContract: 'bananastoken',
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
