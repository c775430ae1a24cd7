import type { ActivityItem, Outcome } from '@bananas/domain/wire/activity';
import { type ActivitySource, MAX_UNFINISHED } from '@bananas/backend/activity-source';
import { lastPosition, secondsUntilFinal } from '@bananas/backend/chain/chain-position';
import * as v from 'valibot';
import { burnTitle, describeDrawn } from '../../contract/describe-drawn';
import { Drawn } from '../../contract/roulette';
import { type DrawRow, UNCONFIRMED } from '../draw-row';
import { DRAW_LIFE_MS } from '../make-draw';

const STATES: Record<DrawRow['state'], ActivityItem['state']> = {
  drawn: 'not_sent',
  sent: 'pending',
  unconfirmed: 'pending',
  burned: 'done',
  refused: 'failed',
};

const EXPIRED = { state: 'failed', notice: 'This draw has expired.' } as const;

function outcomeOf(drawn: Drawn): Outcome {
  const description = `Success! Burned ${describeDrawn(drawn)}`;
  return drawn.type === 'nft'
    ? { message: 'NFT Burned!', description, lost: [drawn.asset_id] }
    : { message: 'Tokens Burned!', description };
}

const burnActivity: ActivitySource = async ({ db, clock }, account, ids) => {
  const draws = await db.query<DrawRow & { block: number | null }>(
    `select *, (select block from game.broadcasts where txid = draws.txid) as block
     from game.roulette_draws as draws
     where account = $1 and id = any($2::uuid[] || array(
       select id from game.roulette_draws where account = $1 and state = 'sent'
       limit ${MAX_UNFINISHED}
     ))`,
    [account, ids],
  );
  const position = draws.length > 0 ? await lastPosition(db) : undefined;
  const now = clock.real();
  return draws.map(({ id, state, txid, refusal, block, expires_at, drawn }) => ({
    id,
    kind: 'burn',
    title: burnTitle(v.parse(Drawn, drawn)),
    outcome: state === 'burned' ? outcomeOf(v.parse(Drawn, drawn)) : undefined,
    state: STATES[state],
    txid,
    notice: state === 'unconfirmed' ? UNCONFIRMED : (refusal?.message ?? null),
    seconds_left: state === 'sent' ? secondsUntilFinal(position, block, now) : null,
    created_at: new Date(expires_at.getTime() - DRAW_LIFE_MS).toISOString(),
    detail: drawn,
    ...(state === 'drawn' && now > expires_at.getTime() && EXPIRED),
  }));
};

export default burnActivity;
