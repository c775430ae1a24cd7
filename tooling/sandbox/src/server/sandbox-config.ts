import { USUAL_BANNER, USUAL_DIALOG } from '@bananas/site/announcements';
import type { SiteConfig } from '@bananas/site/site-config';
import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { PUBLISHABLE_KEY } from '../supabase/project';
import type { World } from '../world/world';

interface Parts {
  world: World;
  url: string;
  remotesUrl: string;
  wallets: SiteConfig['wallets'];
}

export function sandboxConfig({ world, url, remotesUrl, wallets }: Parts): SiteConfig {
  const explorer = `${url}/sandbox/explorer`;
  return {
    chainId: world.chainId,
    collection: world.collection,
    tokenContract: world.tokenContract,
    templates: MAINNET_TEMPLATES,
    chainHosts: world.chainHosts,
    indexHosts: world.indexHosts,
    ipfsGateways: [url],
    siteUrl: url,
    remotesUrl,
    backend: { url, publicKey: PUBLISHABLE_KEY, region: world.profile.region },
    wallets,
    links: {
      market: `${explorer}/collection`,
      collection: `${explorer}/collection`,
      drop: `${explorer}/drop`,
      freeDrop: `${explorer}/free-drop`,
      asset: `${explorer}/asset/{id}`,
      transaction: `${explorer}/transaction/{id}`,
    },
    announcements: {
      dialog: USUAL_DIALOG,
      banner: USUAL_BANNER,
      strip: { text: 'New: Stake Banana Land and earn BANANAS!', button: 'Stake Land' },
    },
    sandbox: true,
    allowRemoteOverrides: true,
  };
}
