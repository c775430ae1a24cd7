import { getAccount } from '@bananas/clients/chain/get-account';
import { getInfo } from '@bananas/clients/chain/get-info';
import { getTokenStat } from '@bananas/clients/chain/token';
import { TOKEN_PRECISION, TOKEN_SYMBOL } from '@bananas/domain/money/amount';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { readingsOf } from '../../connection-string';
import { readCollection } from '../../doctor/check-collection';
import type { Game } from '../game-folder';
import { readDatabaseAddress } from '../database-address';
import { reachDatabase } from '../reach-database';
import { MAINNET_ID, type Network, readNetwork } from './networks';
import { type Answers, flagOf, type Flags } from './questions';

/** Before anything is written, so that a slip of the finger does not end up in the files. */
export async function checkOnChain(network: Network, answers: Answers): Promise<void> {
  const chain = { hosts: network.chainHosts };
  const { collection, tokenContract, treasury, minter = treasury } = answers;
  const { chainId } = await getInfo(chain);
  if (chainId !== network.chainId) {
    throw new CodedError('wrong_chain', `The hosts of ${answers.network} serve another chain.`);
  }

  const problems: string[] = [];
  for (const name of new Set([tokenContract, treasury, minter])) {
    if (!(await getAccount(chain, name))) problems.push(`There is no account ${name}.`);
  }
  const token = await getTokenStat(chain, tokenContract);
  if (token && token.precision !== TOKEN_PRECISION) {
    problems.push(`${TOKEN_SYMBOL} has ${token.precision} decimals, not ${TOKEN_PRECISION}.`);
  }
  const isMainnet = chainId === MAINNET_ID;
  if (isMainnet && !token) problems.push(`${tokenContract} has no token ${TOKEN_SYMBOL}.`);
  if (!(await readCollection(chain, collection))) {
    const isOthers = collection !== treasury && (await getAccount(chain, collection));
    if (isMainnet) problems.push(`There is no collection ${collection}.`);
    else if (isOthers) problems.push(`${collection} is an account, so only it may use that name.`);
    else if (collection !== treasury && !/^[a-z1-5]{12}$/.test(collection)) {
      problems.push("A new collection's name must be 12 characters, of a-z and 1-5.");
    }
  }
  if (problems.length > 0) {
    throw new CodedError('bad_answers', `${problems.join('\n')}\nNothing was written.`);
  }
}

/** What cannot be found out now is left to `deploy`, which needs the database anyway. */
export async function databaseSettings(typed: string): Promise<Record<string, string>> {
  try {
    const { url, tlsSettings } = await reachDatabase(typed);
    return { DATABASE_URL: url, ...tlsSettings };
  } catch (error) {
    if (errorCode(error) !== 'no_database' && errorCode(error) !== 'no_authority') throw error;
    console.log(`${errorMessage(error)}\n"bananas deploy" will try again.`);
    const isPlain = readingsOf(typed).length === 1;
    return { DATABASE_URL: isPlain ? readDatabaseAddress(typed).url : typed };
  }
}

function isSameDatabase(typed = '', saved = ''): boolean {
  const urlsOf = (text: string): string[] =>
    readingsOf(text).map((url) => readDatabaseAddress(url).url);
  return urlsOf(typed).some((url) => urlsOf(saved).includes(url));
}

/** A second run goes on from the files, so a flag that differs from them would be ignored. */
export async function checkAgainstFiles(game: Game, flags: Flags): Promise<void> {
  const { config, settings, secrets } = game;
  const network = flags.network && (await readNetwork(flags.network, config.collection));
  const saved: Record<keyof Flags, string | undefined> = {
    network: network && network.chainId === config.chainId ? flags.network : undefined,
    collection: settings.COLLECTION,
    tokenContract: settings.TOKEN_CONTRACT,
    treasury: settings.TREASURY_ACCOUNT,
    minter: settings.MINTER_ACCOUNT,
    siteUrl: settings.SITE_ORIGIN,
    ipfsGateway: config.ipfsGateways.find((gateway) => gateway === flags.ipfsGateway),
    email: settings.DEVELOPER_EMAIL,
    databaseUrl: isSameDatabase(flags.databaseUrl, secrets.DATABASE_URL)
      ? flags.databaseUrl
      : undefined,
    supabaseUrl: config.backend.url,
  };
  const values = new Map(Object.entries(saved));
  const changed = Object.entries(flags).filter(([name, value]) => values.get(name) !== value);
  if (changed.length === 0) return;
  throw new CodedError(
    'already_set_up',
    `${game.dir} already has a game, with another ${changed.map(([name]) => flagOf(name)).join(', ')}. ` +
      'Its secrets are never overwritten: edit its files, or use an empty folder.',
  );
}
