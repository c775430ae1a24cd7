import { admin } from './admin/admin-handler';
import type { Handler } from './deps';
import { logs } from './logs/logs-handler';
import { mintBanana, mintBreedPass } from './orders/mint-handlers';
import { orders } from './orders/orders-handler';
import { russianRoulette } from './roulette/roulette-handler';
import { scanner } from './scanner/scanner-handler';
import { staking } from './staking/staking-handler';
import { walletAuth } from './wallet-auth/wallet-auth-handler';
import { withdraw } from './withdraw/withdraw-handler';
import { worker } from './worker/worker-handler';

/** By the name in `/functions/v1/{name}`. */
export const FUNCTIONS: ReadonlyMap<string, Handler> = new Map([
  ['wallet-auth', walletAuth],
  ['staking', staking],
  ['withdraw', withdraw],
  ['orders', orders],
  ['mint-breed-pass', mintBreedPass],
  ['mint-banana', mintBanana],
  ['scanner', scanner],
  ['logs', logs],
  ['admin', admin],
  ['russian-roulette', russianRoulette],
  ['worker', worker],
]);
