import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Connection } from '@bananas/clients/connection';
import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import {
  addSecrets,
  CONFIG_FILE,
  type Game,
  readGame,
  SECRETS_FILE,
  toEnvLines,
  writeConfig,
} from '../game-folder';
import { authorizeMinter, grantHotKey } from './account-steps';
import { checkAgainstFiles, checkOnChain, databaseSettings } from './check-answers';
import { findTemplates } from './find-templates';
import { MAINNET_ID, readNetwork } from './networks';
import { completeAnswers, type Flags, readFlags } from './questions';
import { type SetUpStep, toLink } from './set-up-request';
import { showRequest } from './show-request';
import { tellPayback } from './tell-payback';
import { TESTNET_STEPS } from './testnet-steps';
import { writeGame } from './write-game';

const POLL_MS = 1500;
const PAGE_FILE = 'sign.html';

async function openGame(dir: string, flags: Flags): Promise<Game> {
  if (existsSync(join(dir, SECRETS_FILE))) {
    if (!existsSync(join(dir, CONFIG_FILE))) {
      const message = `${dir} has a ${SECRETS_FILE}, which is never overwritten. Put its ${CONFIG_FILE} beside it, or use an empty folder.`;
      throw new CodedError('already_set_up', message);
    }
    const game = await readGame(dir);
    await checkAgainstFiles(game, flags);
    console.log(`Going on from ${CONFIG_FILE} and ${SECRETS_FILE} in ${dir}.`);
    return game;
  }
  const answers = await completeAnswers(flags);
  const network = await readNetwork(answers.network, answers.collection);
  await checkOnChain(network, answers);
  await writeGame(dir, network, answers, await databaseSettings(answers.databaseUrl));
  console.log(`Wrote ${CONFIG_FILE} and ${SECRETS_FILE} in ${dir}. Back up ${SECRETS_FILE}.`);
  return readGame(dir);
}

async function isDone(step: SetUpStep, chain: Connection, game: Game): Promise<boolean> {
  try {
    return !(await step(chain, game));
  } catch (error) {
    if (!isUpstreamFault(error)) throw error;
    console.log(`The chain cannot be read just now (${errorMessage(error)}). Still waiting.`);
    return false;
  }
}

async function haveSigned(
  step: SetUpStep,
  chain: Connection,
  game: Game,
  wait: boolean,
): Promise<void> {
  const request = await step(chain, game);
  if (!request) return;
  const { chainId, wallets } = game.config;
  const pageFile = join(game.dir, PAGE_FILE);
  const link = await toLink(chain, chainId, request);
  await showRequest(request, link, { pageFile, launcher: wallets.anchorLauncher });
  if (!wait) throw new CodedError('not_signed', 'Sign it, then run "bananas init" again.');

  console.log('Waiting for it on chain. You can stop with Ctrl-C, and run "bananas init" later.');
  do await sleep(POLL_MS);
  while (!(await isDone(step, chain, game)));
  await rm(pageFile, { force: true });
  console.log('It is on chain.');
}

async function saveTemplates(chain: Connection, game: Game): Promise<void> {
  const { dir, config, settings, secrets } = game;
  const { ids, missing } = await findTemplates(chain, config);
  if (!ids) {
    const names = missing.map(({ name }) => name).join(', ');
    const message = `${config.collection} has no template for: ${names}. Create them, or give all thirteen ids as "templates" in ${CONFIG_FILE}.`;
    throw new CodedError('no_templates', message);
  }
  if (!isDeepStrictEqual(ids, config.templates)) {
    await writeConfig(dir, { ...game.writtenConfig, templates: ids });
  }
  if (isDeepStrictEqual(ids, settings.TEMPLATES)) return;
  const line = toEnvLines({ TEMPLATES: JSON.stringify(ids) });
  if (secrets.TEMPLATES) {
    const message = `${SECRETS_FILE} names other templates than the chain and the config. Change its line to:\n${line}`;
    throw new CodedError('other_templates', message);
  }
  await addSecrets(dir, { TEMPLATES: JSON.stringify(ids) });
}

/** Every step reads the chain first, so a second run asks only for what is still to do. */
export async function init(folder: string, options: Flags & { wait: boolean }): Promise<void> {
  const game = await openGame(resolve(folder), readFlags(options));
  const { chainId, chainHosts } = game.config;
  const { TREASURY_ACCOUNT: treasury, MINTER_ACCOUNT: minter } = game.settings;
  const chain = { hosts: chainHosts };

  for (const step of chainId === MAINNET_ID ? [] : TESTNET_STEPS) {
    await haveSigned(step, chain, game, options.wait);
  }
  await saveTemplates(chain, game);
  for (const step of [authorizeMinter, ...[...new Set([treasury, minter])].map(grantHotKey)]) {
    await haveSigned(step, chain, game, options.wait);
  }
  await rm(join(game.dir, PAGE_FILE), { force: true });
  console.log(`\n${tellPayback(game)}`);
  const place = folder === '.' ? '' : ` ${folder}`;
  console.log(`\nThe accounts are ready. Next, run "bananas deploy${place}".`);
}
