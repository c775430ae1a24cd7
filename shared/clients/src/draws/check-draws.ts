import { commitTo, type DrawCheck, drawPrize, seedFor } from '@bananas/domain/orders/draw';
import type { Order, Proof } from '@bananas/domain/wire/order';
import { getBlock } from '../chain/get-block';
import type { Connection } from '../connection';
import type { SavedPromise } from './saved-promise';

interface DrawnOrder extends Pick<Order, 'kind' | 'draw_distance'> {
  prizes: readonly Pick<Order['prizes'][number], 'roll' | 'rarity' | 'template_id'>[];
}

function checkOffer(
  { seed, salt, rules, terms }: Proof,
  saved: SavedPromise | undefined,
): DrawCheck {
  const isSameTerms = JSON.stringify(terms) === JSON.stringify(saved?.terms ?? terms);
  const isCommitted = [rules, saved?.rules ?? rules].every(
    (each) => salt && seedFor(salt, each) === seed,
  );
  return {
    claim: 'The terms and odds are the ones ordered',
    found: Object.values(terms).join(', '),
    holds: isSameTerms && isCommitted,
  };
}

/**
 * Repeats an order's draws from the saved promise and the chain's own blocks. Without a saved promise
 * it has only the server's word for what was promised. `offer` may check the terms and odds in a
 * feature's own words.
 */
export async function checkDraws(
  chain: Connection,
  order: DrawnOrder,
  proof: Proof,
  saved: SavedPromise | undefined,
  offer = [checkOffer(proof, saved)],
): Promise<DrawCheck[]> {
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
  const inputs = {
    seed,
    kind: order.kind,
    terms: Object.values(terms),
    paymentTx,
    blockId: drawBlock.id,
  };
  const { chances, later_chances = [] } = saved?.rules ?? proof.rules;
  // A sure prize has no chances, and no draw.
  const draws = [chances, ...later_chances].flatMap((table, place) =>
    table.length > 0
      ? { ...drawPrize({ ...inputs, place }, table), given: order.prizes[place] }
      : [],
  );

  return [
    {
      claim: 'The revealed seed matches the commitment',
      found: commitTo(seed),
      holds: commitTo(seed) === commitment && proof.commitment === commitment,
    },
    ...offer,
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
      found: draws.map(({ roll, rarity }) => `Roll ${roll}: ${rarity ?? 'nothing'}`).join('; '),
      holds:
        draws.length > 0 &&
        draws.every(
          ({ roll, rarity, templateId, given }) =>
            roll === given?.roll && rarity === given.rarity && templateId === given.template_id,
        ),
    },
  ];
}
