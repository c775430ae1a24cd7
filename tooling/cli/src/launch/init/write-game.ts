import { randomBytes } from 'node:crypto';
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CodedError } from '@bananas/domain/errors';
import { PrivateKey } from '@wharfkit/antelope';
import * as v from 'valibot';
import { readJson } from '../../read-json';
import { readDatabaseAddress } from '../database-address';
import { CONFIG_FILE, SECRETS_FILE, toEnvLines, writeConfig } from '../game-folder';
import type { Network } from './networks';
import type { Answers } from './questions';

const HEADING = `# Whoever reads this file can empty the treasury. Back it up, and never commit it.
# After a change, run "bananas deploy" again.
`;

function toConfig(network: Network, answers: Answers): object {
  const { chainId, chainHosts, indexHosts, wallets, links } = network;
  const { collection, tokenContract, ipfsGateway, supabaseUrl, databaseUrl } = answers;
  const url = supabaseUrl ?? `https://${readDatabaseAddress(databaseUrl).projectRef}.supabase.co`;
  const hosts = { chainHosts, indexHosts, ipfsGateways: [ipfsGateway] };
  return { chainId, collection, tokenContract, ...hosts, backend: { url }, wallets, links };
}

function toSecrets(network: Network, answers: Answers): Record<string, string> {
  return {
    SITE_ORIGIN: answers.siteUrl,
    CHAIN_ID: network.chainId,
    CHAIN_HOSTS: network.chainHosts.join(),
    INDEX_HOSTS: network.indexHosts.join(),
    HISTORY_HOSTS: network.historyHosts.join(),
    COLLECTION: answers.collection,
    TOKEN_CONTRACT: answers.tokenContract,
    TREASURY_ACCOUNT: answers.treasury,
    MINTER_ACCOUNT: answers.minter ?? answers.treasury,
    HOT_PERMISSION: 'bananas',
    HOT_KEY: String(PrivateKey.generate('K1')),
    WALLET_TOKEN_SECRET: randomBytes(32).toString('hex'),
    WORKER_SECRET: randomBytes(32).toString('hex'),
    DEVELOPER_EMAIL: answers.email,
    DEVELOPER_PASSWORD: randomBytes(18).toString('base64url'),
  };
}

async function keepOutOfGit(dir: string): Promise<void> {
  const file = join(dir, '.gitignore');
  const ignored = await readFile(file, 'utf8').catch(() => '');
  if (ignored.split(/\r?\n/).includes(SECRETS_FILE)) return;
  await appendFile(file, `${ignored && '\n'}${SECRETS_FILE}\n`);
}

/** The secrets come last: once they exist, `init` goes on from the files. */
export async function writeGame(
  dir: string,
  network: Network,
  answers: Answers,
  database: Record<string, string>,
): Promise<void> {
  const config = toConfig(network, answers);
  const existing = await readJson(join(dir, CONFIG_FILE), v.unknown());
  if (existing !== undefined && !isDeepStrictEqual(existing, config)) {
    const message = `${dir} already has another ${CONFIG_FILE}. Move it, or use an empty folder.`;
    throw new CodedError('already_set_up', message);
  }
  await mkdir(dir, { recursive: true });
  await keepOutOfGit(dir);
  await writeConfig(dir, config);
  const secrets = HEADING + toEnvLines({ ...toSecrets(network, answers), ...database });
  await writeFile(join(dir, SECRETS_FILE), secrets, { flag: 'wx', mode: 0o600, flush: true });
}
