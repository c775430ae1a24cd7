import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '@bananas/backend/database/database';
import { applyMigrations } from '@bananas/backend/database/migrate';
import { registerFeature } from '@bananas/backend/features/register-feature';
import { findMigrations } from '@bananas/build/server-files';
import { PLATFORM } from '@bananas/build/server-roots';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { listFunctions, writeFunctions } from '../../bundle-functions';
import { missingMigrations } from './check-parts';
import type { Part } from './parts';
import { pause, resume } from './pauses';
import { deployedPart, noteFinished, noteStarted } from './project-state';
import type { Step } from './run-steps';
import type { OpenProject } from './with-project';

const DEADLOCK = '40P01';
const UP_TO_DATE = 'The database is up to date.';
const STILL_PAUSED = 'What an earlier try paused stays so until this command has finished.';

interface Shipment {
  parts: readonly Part[];
  /** The platform's range that a feature declares, when it is deployed alone. */
  range: string | null;
  backendUrl: string;
}

/** A function that has just been uploaded may take a moment. */
async function requireStarts(backendUrl: string, name: string, tries = 3): Promise<void> {
  const init = { method: 'OPTIONS', signal: AbortSignal.timeout(30_000) };
  const failure = await fetch(`${backendUrl}/functions/v1/${name}`, init).then(
    ({ ok, status }) => !ok && `HTTP ${status}`,
    errorMessage,
  );
  if (!failure) return;
  if (tries > 1) return sleep(2000).then(() => requireStarts(backendUrl, name, tries - 1));
  throw new CodedError(
    'function_broken',
    `The function ${name} does not start (${failure}). Its log in Supabase says why: it may lack a setting.`,
  );
}

/** The steps that a game and a feature have in common. Their functions are bundled before any runs. */
export async function serverSteps(
  { db, cli, workdir, state }: OpenProject,
  { parts, range, backendUrl }: Shipment,
): Promise<Record<'migrations' | 'functions' | 'opening', Step>> {
  const names = parts.map(({ name }) => name);
  const functions = parts.flatMap((part) => part.functions);
  const dropped = names
    .flatMap((name) => deployedPart(state, name)?.functions ?? [])
    .filter((name) => state.functions.includes(name) && !functions.includes(name));
  const missing = missingMigrations(state, parts);
  const isUpgrade = missing.length > 0 && deployedPart(state, PLATFORM) !== undefined;
  const isPaused = isUpgrade || names.some((name) => state.pausing.includes(name));
  const code = await loadServerCode();
  await writeFunctions(
    workdir,
    listFunctions().filter(({ feature }) => names.includes(feature)),
  );

  /** No call sees the new tables unpaused, and a kill leaves both or neither. */
  async function migrateAndPause(tx: Transaction): Promise<string> {
    const ran = await applyMigrations(
      tx,
      findMigrations().filter(({ feature }) => names.includes(feature)),
    );
    await noteStarted(tx, state, parts, range);
    if (ran.length === 0) return isPaused ? `${UP_TO_DATE} ${STILL_PAUSED}` : UP_TO_DATE;
    const paused = isUpgrade
      ? await pause(
          tx,
          ran.map(({ feature }) => feature),
          names,
        )
      : [];
    const notice = ` Paused until this command has finished: ${paused.join(', ')}.`;
    return `Applied ${ran.length}.${paused.length > 0 ? notice : ''}`;
  }

  /** A migration can deadlock with a call that is under way, and Postgres may choose it to give way. */
  const migrate = (tries: number): Promise<string> =>
    db.transaction(migrateAndPause).catch((error: unknown) => {
      const isDeadlock = [error, error instanceof Error && error.cause].some(
        (each) => errorCode(each) === DEADLOCK,
      );
      if (isDeadlock && tries > 1) return migrate(tries - 1);
      throw error;
    });

  async function open(tx: Transaction): Promise<string> {
    for (const [name, own] of Object.entries(code)) {
      if (name !== PLATFORM && names.includes(name)) await registerFeature(tx, name, own);
    }
    await tx.query(
      "update game.features set has_worker = false where name || '-worker' <> all($1)",
      [[...state.functions.filter((name) => !dropped.includes(name)), ...functions]],
    );
    await noteFinished(tx, parts);
    const resumed = await resume(tx, names);
    return resumed.length > 0 ? `Resumed ${resumed.join(', ')}.` : 'Nothing to resume.';
  }

  const describe = (deployed: string, deleted: string): string =>
    `${deployed} ${functions.join(', ') || 'none'}.` +
    (dropped.length > 0 ? ` ${deleted} ${dropped.join(', ')}.` : '');
  return {
    migrations: {
      name: 'Migrations',
      plan: () =>
        missing.length > 0
          ? `Would apply ${missing.map(({ name }) => `${name}.sql`).join(', ')}.`
          : UP_TO_DATE,
      run: () => migrate(5),
    },
    functions: {
      name: 'Functions',
      plan: () => describe('Would deploy', 'Would delete'),
      async run() {
        if (functions.length > 0) await cli.onProject('functions', 'deploy', '--use-api');
        for (const name of dropped) await cli.onProject('functions', 'delete', name);
        return describe('Deployed', 'Deleted');
      },
    },
    opening: {
      name: 'Resuming',
      plan: () => (isPaused ? 'Would resume what the migrations paused.' : 'Nothing to resume.'),
      async run() {
        // A game's last step checks its functions anyway.
        if (isPaused || range) for (const name of functions) await requireStarts(backendUrl, name);
        return db.transaction(open);
      },
    },
  };
}
