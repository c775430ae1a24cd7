import type { SiteConfig } from '@bananas/domain/site-config';
import { MAINNET_TEMPLATES } from '@bananas/domain/template-ids';
import { ANON_KEY } from '../supabase/project';
import type { World } from '../world';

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
    remotesUrl,
    backend: { url, publicKey: ANON_KEY },
    wallets,
    links: {
      market: `${explorer}/collection`,
      collection: `${explorer}/collection`,
      drop: `${explorer}/drop`,
      freeDrop: `${explorer}/free-drop`,
      asset: `${explorer}/asset/{id}`,
      transaction: `${explorer}/transaction/{id}`,
    },
    sandbox: true,
    allowRemoteOverrides: true,
  };
}
