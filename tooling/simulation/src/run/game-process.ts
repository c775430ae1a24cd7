import { on } from 'node:events';
import { errorMessage } from '@bananas/domain/errors';
import type { GameRecord } from '../game-record';
import { installNativeSignatures } from '../native-signatures';
import { openFastPglite } from '../open-fast-pglite';
import { openFastPostgres } from '../open-fast-postgres';
import { runSeed } from './run-seed';
import { toCounts } from '../tally';

// A process that plays each game that its parent names, and answers with the record.
installNativeSignatures();
const asked = on(process, 'message');
const server = process.env.TEST_DATABASE_URL;
const db = await (server ? openFastPostgres(server) : openFastPglite());
let cpuBefore = 0;
// Ctrl-C ends the parent, and so this process too, once it has dropped its database.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => void db.close().finally(() => process.exit()));
process.send?.('ready');

for await (const [{ seed, operations }] of asked) {
  const end = await runSeed(db, seed, operations).then(
    (tallies) => ({ counts: toCounts(tallies) }),
    (error: unknown) => ({ counts: {}, failure: errorMessage(error) }),
  );
  const { user, system } = process.cpuUsage();
  const cpuSeconds = (user + system - cpuBefore) / 1e6;
  cpuBefore = user + system;
  if (process.connected)
    process.send?.({ seed, operations, cpuSeconds, ...end } satisfies GameRecord);
}
