import { getBlock } from '@bananas/clients/chain/get-block';
import type { Connection } from '@bananas/clients/connection';
import { formatAmount } from '@bananas/domain/money/amount';
import { commitTo, seedFor } from '@bananas/domain/orders/draw';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { ROLLS } from '@bananas/domain/wire/order';
import { isSameOffer, offerOf } from '../../contract/breeding-rules';
import { drawChild, listTerms } from '../../contract/draw';
import type { BreedProof, Order } from '../../contract/orders';
import type { SavedPromise } from './saved-promise';

export interface Check {
  claim: string;
  /** What this browser found, whether or not it fits the claim. */
  found: string;
  holds: boolean;
}

/** An order of format 1 has no salt, and so is held to the only rules that there were. */
function checkRules(proof: BreedProof, saved: SavedPromise | undefined): Check {
  const { seed, salt, rules, terms } = proof;
  const first = offerOf({ ...FIRST_RULES, version: 1 }, saved?.terms ?? terms);
  const shown = saved?.rules ?? (saved || !salt ? first : rules);
  const isCommitted = salt
    ? seedFor(salt, saved?.rules ?? rules) === seed
    : isSameOffer(rules, first);
  const odds = rules.chances.map(({ rarity, rolls }) => `${rarity} ${(100 * rolls) / ROLLS}%`);
  const fee = `${formatAmount(BigInt(rules.price_units))} BANANAS`;
  return {
    claim: `The fee and odds are those of the order’s rules, version ${rules.version}`,
    found: `${fee}; ${odds.join(', ')}`,
    holds: isCommitted && isSameOffer(rules, shown),
  };
}

/**
 * Repeats a draw from the saved promise and the chain's own blocks. Without a saved promise it
 * has only the server's word for what was promised.
 */
export async function checkDraw(
  chain: Connection,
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
  const { roll, rarity, templateId } = drawChild(inputs, (saved?.rules ?? proof.rules).chances);

  return [
    {
      claim: 'The revealed seed matches the commitment',
      found: commitTo(seed),
      holds: commitTo(seed) === commitment && proof.commitment === commitment,
    },
    {
      claim: 'The parents are the ones ordered',
      found: `#${terms.parentA} (${terms.rarityA}) and #${terms.parentB} (${terms.rarityB})`,
      holds: listTerms(proof.terms).join() === listTerms(terms).join(),
    },
    checkRules(proof, saved),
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
      holds: roll === proof.roll && rarity === order.rarity && templateId === order.template_id,
    },
  ];
}
