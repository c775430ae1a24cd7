import assert from 'node:assert/strict';
import { queryOne } from '@bananas/backend/database/database';
import type { Game } from './game';
import type { Story } from './story';
import { stakingSettings } from '@bananas/staking/server';

interface Standing {
  committed: bigint;
  opened: number;
  closed: number;
}

/** Notes which stakes began or ended at this second, by this clock and not by the backend's word. */
export async function takeStock(game: Game, story: Story): Promise<void> {
  const { db, world, backend, now } = game;
  story.heads.set(now, world.chain.view().head);
  const { committed, opened, closed } = await queryOne<Standing>(
    db,
    `select (select paid + reserved from game.pool_with_claims) as committed,
       count(*) as opened, count(ended_at) as closed
     from game.stakes`,
  );
  assert.ok(
    committed <= stakingSettings(backend.deps.settings).REWARD_POOL,
    'Commitments passed the pool',
  );

  const known = [...story.stakes];
  if (opened > known.length) {
    const last = known.at(-1)?.[0] ?? 0;
    const added = 'select id::text from game.stakes where id > $1 order by stakes.id';
    for (const { id } of await db.query<{ id: string }>(added, [last])) {
      story.stakes.set(id, { openedAt: now });
    }
  }
  if (closed > known.filter(([, { closedAt }]) => closedAt !== undefined).length) {
    const ended = `select string_agg(id::text, ' ') as ids from game.stakes where ended_at is not null`;
    for (const id of (await queryOne<{ ids: string }>(db, ended)).ids.split(' ')) {
      const stake = story.stakes.get(id);
      if (stake) stake.closedAt ??= now;
    }
  }
}

export async function passTime(
  game: Game,
  story: Story,
  realSeconds: number,
  gameSeconds = realSeconds,
): Promise<void> {
  await takeStock(game, story);
  game.moveClocks(realSeconds, gameSeconds);
}
