import type { SiteConfig } from '@bananas/site/site-config';
import type * as v from 'valibot';

const NOWHERE = 'https://trial.invalid';

/** For a trial on a site with no `config.json`, such as the sandbox's, which makes its own as it runs. */
export const STAND_IN_CONFIG: v.InferInput<typeof SiteConfig> = {
  chainId: '0'.repeat(64),
  collection: 'collection',
  tokenContract: 'token',
  chainHosts: [NOWHERE],
  indexHosts: [NOWHERE],
  ipfsGateways: [NOWHERE],
  backend: { url: NOWHERE, publicKey: 'none' },
  wallets: { anchorRelay: NOWHERE, cloudWallet: NOWHERE },
  links: {
    market: NOWHERE,
    collection: NOWHERE,
    drop: NOWHERE,
    freeDrop: NOWHERE,
    asset: `${NOWHERE}/{id}`,
    transaction: `${NOWHERE}/{id}`,
  },
};
