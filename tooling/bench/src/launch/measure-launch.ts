import type { Database } from '@bananas/backend/database/database';
import { migrate } from '@bananas/backend/database/migrate';
import { findMigrations } from '@bananas/build/server-files';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { createScratchDatabase } from '@bananas/sandbox/test-support/scratch-database';
import { withPostgres } from '../backend/with-postgres';
import type { Measure } from '../measure';
import { measureBalanceBreed, measureBalanceRush } from './balance-breeds';
import {
  measureEmptyTreasury,
  measureHopelessMint,
  measureOneAddress,
  measureOutage,
  measureRush,
} from './launch-cases';
import { measureYearOldGame } from './year-old-game';

type Case = (db: Database) => Promise<Measure[]>;

/** One connection keeps statements in the order that they were asked, so a run repeats. */
export async function onNewDatabase(serverUrl: string, measure: Case): Promise<Measure[]> {
  const { url, drop } = await createScratchDatabase(serverUrl);
  const db = openPostgres(url, 1);
  try {
    await migrate(db, findMigrations());
    await db.query('set synchronous_commit = off');
    return await measure(db);
  } finally {
    await db.close();
    await drop();
  }
}

export function measureLaunch(): Promise<Measure[]> {
  return withPostgres(async (serverUrl) => {
    const cases: Case[] = [
      measureRush,
      measureBalanceBreed,
      (db) => measureBalanceRush(db, 'the balance'),
      (db) => measureBalanceRush(db, 'pending rewards'),
      measureEmptyTreasury,
      measureOutage,
      measureHopelessMint,
      measureOneAddress,
      (fresh) => onNewDatabase(serverUrl, (old) => measureYearOldGame(fresh, old)),
    ];
    const measures: Measure[] = [];
    for (const measure of cases) measures.push(...(await onNewDatabase(serverUrl, measure)));
    return measures;
  });
}
