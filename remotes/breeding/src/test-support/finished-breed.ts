import { commitTo, seedFor } from '@bananas/domain/orders/draw';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { offerOf } from '../../contract/breeding-rules';
import { drawChild } from '../../contract/draw';
import { Order } from '../../contract/orders';
import * as v from 'valibot';

const paymentTx = 'aa'.repeat(32);
const terms = {
  order_id: 'order-1',
  account: 'alice',
  parentA: '1',
  rarityA: 'mythic',
  parentB: '2',
  rarityB: 'mythic',
} as const;
const rules = offerOf({ ...FIRST_RULES, version: 1 }, terms);
const salt = '5e'.repeat(32);
const seed = seedFor(salt, rules);
const commitment = commitTo(seed);

export const blockId = (number: number) => number.toString(16).padStart(64, '0');

/** What a node says of a block. The payment and another transaction are in block 100. */
export function blockReply(number: number) {
  const ids = number === 100 ? [paymentTx, 'bb'.repeat(32)] : [];
  return {
    id: blockId(number),
    block_num: number,
    timestamp: '2030-01-01T00:00:00.000',
    transactions: ids.map((id) => ({ status: 'executed', trx: { id } })),
  };
}

export const SAVED = { commitment, terms, rules, draw_distance: 24, payments: [paymentTx] };

/** As the server sends it. A cheat's `changes` are carried through the draw, so that it adds up. */
export function breedJson(changes = {}) {
  const inputs = {
    seed,
    salt,
    terms,
    rules,
    paymentTx,
    drawBlock: 124,
    blockId: blockId(124),
    ...changes,
  };
  const { roll, rarity, templateId } = drawChild(inputs, inputs.rules.chances);
  return {
    order_id: terms.order_id,
    kind: 'breed',
    step: 'done',
    seconds_left: null,
    notice: null,
    price: 1800,
    price_units: '180000000000',
    created_at: '2030-01-01T00:00:00Z',
    expires_at: '2030-01-01T00:10:00Z',
    commitment: commitTo(inputs.seed),
    terms: inputs.terms,
    rules: inputs.rules,
    draw_distance: inputs.drawBlock - 100,
    payment_tx: inputs.paymentTx,
    outcome: rarity ? 'mint' : 'nothing',
    rarity,
    template_id: templateId,
    tx: 'cc'.repeat(32),
    asset_id: '3',
    proof: {
      seed: inputs.seed,
      commitment: commitTo(inputs.seed),
      terms: inputs.terms,
      rules: inputs.rules,
      salt: inputs.salt,
      payment_tx: inputs.paymentTx,
      payment_block: 100,
      draw_block: inputs.drawBlock,
      draw_block_id: inputs.blockId,
      roll,
    },
  };
}

export const PLAYER_SEED = '7d'.repeat(32);

/** Paid from the balance with this seed, or with null expired unpaid. */
export function balanceBreed(player_seed: string | null) {
  const drawn = player_seed && drawChild({ seed, terms, playerSeed: player_seed }, rules.chances);
  const unpaid = { step: 'expired', outcome: null, rarity: null, template_id: null };
  return v.parse(Order, {
    ...breedJson(),
    ...(!drawn && unpaid),
    pay: 'balance',
    proof: null,
    balance_proof: {
      seed,
      commitment,
      terms,
      rules,
      salt,
      player_seed,
      roll: drawn ? drawn.roll : null,
    },
  });
}

export const finishedBreed = (changes = {}) => v.parse(Order, breedJson(changes));
