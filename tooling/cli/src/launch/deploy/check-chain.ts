import { createHash } from 'node:crypto';
import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import { type Game, SECRETS_FILE } from '../game-folder';
import type { OpenProject } from './with-project';

/** Supabase gives each value as its SHA-256. */
const Secrets = v.nullable(v.array(v.object({ name: v.string(), value: v.string() })), []);

/** A staging folder with the live game's connection string would pay real balances in test tokens. */
export async function requireSameChain(
  game: Game,
  { cli, address, state }: OpenProject,
): Promise<void> {
  if (state.parts.length === 0) return;
  const secrets = await cli.read(Secrets, 'secrets', 'list', `--remote=${address.projectRef}`);
  const deployed = secrets.find(({ name }) => name === 'CHAIN_ID')?.value;
  const ours = createHash('sha256')
    .update(game.secrets.CHAIN_ID ?? '')
    .digest('hex');
  if (deployed === undefined || deployed === ours) return;
  const message = `The project ${address.projectRef} runs a game on another chain than this folder's CHAIN_ID. Check DATABASE_URL in ${SECRETS_FILE}: each chain needs a project of its own. Nothing was changed.`;
  throw new CodedError('other_chain', message);
}
