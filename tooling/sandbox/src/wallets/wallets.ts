import { errorCode, errorMessage, errorStatus } from '@bananas/domain/errors';
import type { SiteConfig } from '@bananas/site/site-config';
import { Hono } from 'hono';
import type { World } from '../world/world';
import { createAnchor } from './anchor';
import { createCloudWallet } from './cloud-wallet';
import { createFeeProvider } from './fee-provider';
import { createKeyring } from './keyring';
import { createRelay, type Relay, RELAY_PATH } from './relay';
import { createWombat } from './wombat';

export interface Wallets extends Pick<Relay, 'upgrade' | 'close'> {
  app: Hono;
  urls: SiteConfig['wallets'];
}

/** The far end of each wallet plugin, served from the sandbox at `url`. */
export function createWallets({ world, url }: { world: World; url: string }): Wallets {
  const keyring = createKeyring(world);
  const relay = createRelay(() => world.faults.isOn('relay_down'));
  const anchorRelay = url + RELAY_PATH;

  const app = new Hono()
    .route('/', relay.app)
    .route('/', createAnchor(world, keyring, relay, anchorRelay))
    .route(
      '/',
      createCloudWallet(keyring, () => world.faults.isOn('cloud_wallet_tampers')),
    )
    .route(
      '/',
      createFeeProvider(keyring, (fault) => world.faults.isOn(fault)),
    )
    .route(
      '/',
      createWombat(keyring, () => world.faults.isOn('wombat_missing')),
    )
    .onError((error) =>
      Response.json(
        { error: errorMessage(error), code: errorCode(error) ?? 'bad_request' },
        { status: errorStatus(error) ?? 400 },
      ),
    );

  const anchorLauncher = `${url}/sandbox?request={id}`;
  const urls = {
    anchorRelay,
    anchorLauncher,
    cloudWallet: url,
    resourceProvider: url,
    wombatScript: `${url}/wombat/wombat.js`,
  };
  return { app, urls, upgrade: relay.upgrade, close: relay.close };
}
