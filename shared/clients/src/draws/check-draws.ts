import {
  commitTo,
  type DrawCheck,
  drawPrize,
  seedFor,
  type Unforeseen,
} from '@bananas/domain/orders/draw';
import type { BalanceProof, Order, Proof } from '@bananas/domain/wire/order';
import { getBlock } from '../chain/get-block';
import type { Connection } from '../connection';
import type { SavedPromise } from './saved-promise';

interface DrawnOrder extends Pick<Order, 'kind' | 'draw_distance'> {
  prizes: readonly Pick<Order['prizes'][number], 'roll' | 'rarity' | 'template_id'>[];
}

function checkOffer(
  { seed, salt, rules, terms }: Proof | BalanceProof,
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

/** The draw's other input, as far as this browser can tell it without the server's word. */
interface Payment {
  unforeseen: Unforeseen;
  checks: DrawCheck[];
}

async function checkOnChain(
  chain: Connection,
  order: DrawnOrder,
  proof: Proof,
  saved: SavedPromise | undefined,
): Promise<Payment> {
  const { payment_tx: paymentTx } = proof;
  const { draw_distance, payments } = saved ?? { ...order, payments: [paymentTx] };
  const [paymentBlock, drawBlock] = await Promise.all([
    getBlock(chain, proof.payment_block),
    getBlock(chain, proof.payment_block + draw_distance),
  ]);
  const checks = [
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
  ];
  return { unforeseen: { paymentTx, blockId: drawBlock.id }, checks };
}

function checkPlayerSeed(proof: BalanceProof, saved: SavedPromise | undefined): Payment {
  const playerSeed = (saved ?? proof).player_seed ?? '';
  const check = {
    claim: 'The draw used the seed that your browser chose',
    found: playerSeed,
    holds: proof.player_seed === playerSeed,
  };
  return { unforeseen: { playerSeed }, checks: proof.player_seed === null ? [] : [check] };
}

/**
 * Repeats an order's draws from the saved promise and the chain's own blocks. Without a saved promise
 * it has only the server's word for what was promised. `offer` may check the terms and odds in a
 * feature's own words. For an order that expired unpaid, it gives what the saved seed would have drawn.
 */
export async function checkDraws(
  chain: Connection,
  order: DrawnOrder,
  proof: Proof | BalanceProof,
  saved: SavedPromise | undefined,
  offer = [checkOffer(proof, saved)],
): Promise<DrawCheck[]> {
  const { seed } = proof;
  const { commitment, terms } = saved ?? proof;
  const { unforeseen, checks } =
    'payment_tx' in proof
      ? await checkOnChain(chain, order, proof, saved)
      : checkPlayerSeed(proof, saved);
  const inputs = { seed, kind: order.kind, terms: Object.values(terms), ...unforeseen };
  const { chances, later_chances = [] } = saved?.rules ?? proof.rules;
  // A sure prize has no chances, and no draw.
  const draws = [chances, ...later_chances].flatMap((table, place) =>
    table.length > 0
      ? { ...drawPrize({ ...inputs, place }, table), given: order.prizes[place] }
      : [],
  );
  const isUnpaid = proof.roll === null;
  const isAsGiven = draws.every(
    ({ roll, rarity, templateId, given }) =>
      roll === given?.roll && rarity === given.rarity && templateId === given.template_id,
  );

  return [
    {
      claim: 'The revealed seed matches the commitment',
      found: commitTo(seed),
      holds: commitTo(seed) === commitment && proof.commitment === commitment,
    },
    ...offer,
    ...checks,
    {
      claim: isUnpaid
        ? 'Your refused payment would have drawn'
        : 'The same draw gives the same result',
      found: draws.map(({ roll, rarity }) => `Roll ${roll}: ${rarity ?? 'nothing'}`).join('; '),
      holds: draws.length > 0 && (isUnpaid ? order.prizes.length === 0 : isAsGiven),
    },
  ];
}
