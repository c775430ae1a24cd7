import { getBlock } from '@bananas/clients/chain/get-block';
import type { Connection } from '@bananas/clients/connection';
import { commitTo, drawChild, drawMessage } from '@bananas/domain/draw';
import type { TemplateIds } from '@bananas/domain/template-ids';
import type { BreedProof, Order } from '@bananas/domain/wire/orders';
import type { SavedPromise } from './saved-promise';

export interface Check {
  claim: string;
  /** What this browser found, whether or not it fits the claim. */
  found: string;
  holds: boolean;
}

/**
 * Repeats a draw from the saved promise and the chain's own blocks. Without a saved promise it
 * has only the server's word for what was promised.
 */
export async function checkDraw(
  chain: Connection,
  { children }: TemplateIds,
  order: Order,
  proof: BreedProof,
  saved: SavedPromise | undefined,
): Promise<Check[]> {
  const { seed, payment_tx: paymentTx } = proof;
  const { commitment, terms, draw_distance, payments } = saved ?? {
    ...proof,
    draw_distance: order.draw_distance,
    payments: [paymentTx],
  };
  const [paymentBlock, drawBlock] = await Promise.all([
    getBlock(chain, proof.payment_block),
    getBlock(chain, proof.payment_block + draw_distance),
  ]);
  const inputs = { seed, terms, paymentTx, blockId: drawBlock.id };
  const { roll, rarity } = drawChild(inputs);

  return [
    {
      claim: 'The revealed seed matches the commitment',
      found: commitTo(seed),
      holds: commitTo(seed) === commitment && proof.commitment === commitment,
    },
    {
      claim: 'The parents are the ones ordered',
      found: `#${terms.parentA} (${terms.rarityA}) and #${terms.parentB} (${terms.rarityB})`,
      holds: drawMessage({ ...inputs, terms: proof.terms }, 0) === drawMessage(inputs, 0),
    },
    {
      claim: `Your payment is in block ${paymentBlock.number}`,
      found: paymentTx,
      holds: payments.includes(paymentTx) && paymentBlock.transactionIds.includes(paymentTx),
    },
    {
      claim: `The draw used block ${drawBlock.number}, as the chain has it`,
      found: drawBlock.id,
      holds: proof.draw_block === drawBlock.number && proof.draw_block_id === drawBlock.id,
    },
    {
      claim: 'The same draw gives the same result',
      found: `Roll ${roll}: ${rarity ?? 'nothing'}`,
      holds:
        roll === proof.roll &&
        rarity === order.rarity &&
        (rarity && children[rarity]) === order.template_id,
    },
  ];
}
