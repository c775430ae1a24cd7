import {
  type Deps,
  type Offer,
  payOrder,
  readOrder,
  Refusal,
  requireSameAccount,
} from '@bananas/backend';
import * as v from 'valibot';
import type { MINT_PASS_CALL, MintAnswer } from '../contract/orders';
import { checkBreeder } from './check-breeder';
import { narrowOrder } from './narrow-order';
import { checkFirstPass, PassData } from './pass-orders';

type Payload = v.InferOutput<typeof MINT_PASS_CALL.payload> & {
  parentA?: string;
  parentB?: string;
};

async function checkPassAgain(
  deps: Deps,
  account: string,
  data: PassData,
): Promise<Offer['check']> {
  if (data.another) return undefined;
  const { hasPass, checkLast } = await checkFirstPass(deps, account);
  if (!hasPass || data.had_pass) return checkLast;
  const message = 'You have got a Breed Pass since this order opened, and one is all you need.';
  throw new Refusal(409, 'has_pass', message);
}

/** Serves both mint calls. The payload of a pass names no parents. */
export async function payForOrder(
  payload: Payload,
  deps: Deps,
  account: string,
): Promise<v.InferInput<typeof MintAnswer>> {
  requireSameAccount(account, payload.to);
  const { order_id: orderId, signed, player_seed: playerSeed, parentA, parentB } = payload;
  if (!signed === !playerSeed) {
    throw new Refusal(400, 'bad_request', 'Send either signed or player_seed.');
  }
  const known = await readOrder(deps, account, orderId);
  const { terms } = narrowOrder(known.order);
  if (![terms?.parentA, terms?.parentB].every((id) => [parentA, parentB].includes(id))) {
    const goods = terms ? `breeding #${terms.parentA} with #${terms.parentB}` : 'a Breed Pass';
    throw new Refusal(400, 'order_mismatch', `This order is for ${goods}.`);
  }
  async function check(): Promise<Offer['check']> {
    if (!terms) return checkPassAgain(deps, account, v.parse(PassData, known.data));
    await checkBreeder(deps, account, terms);
    return undefined;
  }
  const order = narrowOrder(
    (await payOrder(deps, { account, payload }, { orderId, signed, playerSeed, check })).order,
  );
  const { step, outcome, rarity, tx } = order;
  const proof = order.proof ?? order.balance_proof ?? null;
  return step === 'done'
    ? { status: 'done', outcome, rarity, tx, proof, order }
    : { status: 'pending', order };
}
