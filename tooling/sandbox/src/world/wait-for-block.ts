import { setTimeout as sleep } from 'node:timers/promises';
import type { World } from '../world';

/**
 * Waits, half a second at most, until what people have sent is in a block. Whoever reads the head
 * after this can tell what came before from what comes next, however fast a script acts.
 */
export async function waitForBlock({ chain, clock }: World): Promise<void> {
  const next = chain.view().head + 1;
  const actors = chain.transactions
    .slice(chain.firstIndexFrom(next))
    .flatMap(({ actions }) => actions.flatMap(({ authorization }) => authorization));
  if (actors.every(({ actor }) => chain.accounts.get(actor)?.kind === 'system')) return;
  await sleep(Math.min(chain.blocks.timeOf(next) - clock.real(), 500) + 2);
}
