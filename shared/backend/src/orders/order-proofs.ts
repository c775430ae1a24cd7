/* The only places where a seed leaves the server: once its draws are recorded, or can never be made. */

import { commitTo } from '@bananas/domain/orders/draw';
import type { BalanceProof, Proof } from '@bananas/domain/wire/order';
import { hasDraw, type OrderRow, rulesOf, termsOf } from './order-row';

function reveal(row: OrderRow): Omit<BalanceProof, 'player_seed' | 'roll'> {
  const { seed, salt } = row;
  return { seed, commitment: commitTo(seed), terms: termsOf(row), rules: rulesOf(row), salt };
}

function firstRoll({ results }: OrderRow): number | null {
  return results.find(({ roll }) => roll !== null)?.roll ?? null;
}

export function proofOf(row: OrderRow): Proof | null {
  const { payment_txid: payment_tx, payment_block, draw_block_id } = row;
  const roll = firstRoll(row);
  if (!payment_tx || !draw_block_id || payment_block === null || roll === null) return null;
  const draw_block = payment_block + row.draw_distance;
  return { ...reveal(row), payment_tx, payment_block, draw_block, draw_block_id, roll };
}

export function balanceProofOf(row: OrderRow): BalanceProof | null {
  const { player_seed, is_revealed } = row;
  if (!hasDraw(row) || (player_seed === null && !is_revealed)) return null;
  return { ...reveal(row), player_seed, roll: firstRoll(row) };
}
