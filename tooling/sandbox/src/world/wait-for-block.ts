import { setTimeout as sleep } from 'node:timers/promises';
import type { Chain, Transaction } from '../chain/chain';
import type { World } from './world';

function waiting(chain: Chain): Transaction[] {
  return chain.transactions.slice(chain.firstIndexFrom(chain.view().head + 1));
}

/** Waits, half a second at most, until every transaction is in a block, and so in the history. */
export async function waitForBlock({ chain, clock }: World): Promise<void> {
  const last = waiting(chain).at(-1);
  if (last) await sleep(Math.min(chain.blocks.timeOf(last.block) - clock.real(), 500) + 2);
}

/**
 * Waits for the block only if a person has sent something. Whoever reads the head after this can
 * tell what came before from what comes next, however fast a script acts.
 */
export async function waitForPeople(world: World): Promise<void> {
  const { chain } = world;
  const isFromPerson = waiting(chain)
    .flatMap(({ actions }) => actions.flatMap(({ authorization }) => authorization))
    .some(({ actor }) => chain.accounts.get(actor)?.kind !== 'system');
  if (isFromPerson) await waitForBlock(world);
}
