import type { Queryable } from '@bananas/backend/database/database';
import { Refusal } from '@bananas/backend/http/refusal';
import type { Draw } from './make-draw';

export const UNCONFIRMED =
  'The burn was sent, but the chain has not confirmed it. Check your wallet before you play again.';

/** A row of `game.roulette_draws`. */
export interface DrawRow extends Draw {
  id: string;
  account: string;
  expires_at: Date;
  /** `unconfirmed` was sent before burns were followed, too long ago for nodes to have its blocks. */
  state: 'drawn' | 'sent' | 'burned' | 'refused' | 'unconfirmed';
  txid: string | null;
  refusal: { code: string; message: string } | null;
}

export async function readDraw(db: Queryable, id: string): Promise<DrawRow> {
  const [draw] = await db.query<DrawRow>('select * from game.roulette_draws where id = $1', [id]);
  if (!draw) throw new Refusal(404, 'draw_not_found', 'There is no such draw. Play again.');
  return draw;
}

export async function isStaked(db: Queryable, { account, drawn }: DrawRow): Promise<boolean> {
  if (drawn.type !== 'nft') return false;
  const stakes = await db.query(
    'select 1 from game.stakes where nft_id = $1 and owner = $2 and ended_at is null',
    [drawn.asset_id, account],
  );
  return stakes.length > 0;
}
