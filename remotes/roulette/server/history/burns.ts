import type { HistorySource, SourceItem } from '@bananas/backend/history-source';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { type DrawRow, UNCONFIRMED } from '../draw-row';
import { DRAW_LIFE_MS } from '../make-draw';

function stateOf({ state }: DrawRow): SourceItem['state'] {
  if (state === 'burned') return 'done';
  return state === 'refused' ? 'failed' : 'pending';
}

function noteOf({ state, drawn, refusal }: DrawRow): string | null {
  const nft = drawn.type === 'nft' && `${drawn.name} #${drawn.asset_id}`;
  const why = state === 'unconfirmed' ? UNCONFIRMED : refusal?.message;
  return [nft, why].filter(Boolean).join(': ') || null;
}

/** A draw that the player walked away from is left out. */
const burnHistory: HistorySource = async ({ db }, account, { before, limit }) => {
  const draws = await db.query<DrawRow & { number: number }>(
    `select * from game.roulette_draws
     where account = $1 and state <> 'drawn' and ($2::numeric is null or number < $2::numeric)
     order by number desc limit $3`,
    [account, before ?? null, limit],
  );
  return draws.map((draw) => {
    const { drawn } = draw;
    return {
      id: String(draw.number),
      kind: 'burn',
      title: drawn.type === 'nft' ? 'NFT burn' : 'Token burn',
      state: stateOf(draw),
      direction: 'out',
      ...amountFields('amount', drawn.type === 'nft' ? 0n : BigInt(drawn.amount_units)),
      balance: 'wallet',
      at: new Date(draw.expires_at.getTime() - DRAW_LIFE_MS).toISOString(),
      txid: draw.txid,
      note: noteOf(draw),
    };
  });
};

export default burnHistory;
