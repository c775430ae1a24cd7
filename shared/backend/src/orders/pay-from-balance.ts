import { PlayerSeed } from '@bananas/domain/wire/order';
import type { Deps } from '../deps/deps';
import { parseInput } from '../input/parse-input';
import { driveJob } from '../outbox/drive-job';
import { isOverdue, orderExpired, orderPaid } from './order-row';
import { takeFromBalance } from './order-states';
import type { WayToPay } from './way-to-pay';
import * as v from 'valibot';

/** A debit, decided at once. The call then signs and sends the mints, as a withdrawal's does. */
export function fromBalance(deps: Deps, playerSeed: string): WayToPay {
  parseInput(v.object({ player_seed: PlayerSeed }), { player_seed: playerSeed });
  return {
    async isNew(_, order) {
      if (order.player_seed === playerSeed) return false;
      if (order.state !== 'open') throw orderPaid();
      if (isOverdue(order, deps.clock.real())) throw orderExpired();
      return true;
    },
    async take(tx, order) {
      const jobIds = await takeFromBalance(tx, deps, order, playerSeed);
      return () => deps.inParallel(jobIds, (id) => driveJob(deps, id));
    },
  };
}
