import { join } from 'node:path';
import { WORKSPACE_DIR } from '@bananas/build/apps';
import { request } from '@bananas/clients/request';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import * as v from 'valibot';
import { readJson } from '../../read-json';
import { readSecretsFile } from '../../read-secrets';

export const MAINNET_ID = '1064487b3cd1a897ce03ae5b6a865651747e2e152090f99c1d19d44e01aea5a4';

const Hosts = v.array(v.string());
/** The part of a config that every game on a network shares. */
const NetworkConfig = v.object({
  chainId: v.string(),
  chainHosts: Hosts,
  indexHosts: Hosts,
  wallets: v.looseObject({}),
  links: v.record(v.string(), v.string()),
});

export interface Network extends v.InferOutput<typeof NetworkConfig> {
  historyHosts: string[];
}

function marketLinks(name: 'mainnet' | 'testnet', collection: string): Record<string, string> {
  const hub = `https://${name === 'mainnet' ? 'wax' : 'wax-test'}.atomichub.io`;
  const page = `${hub}/explorer/collection/wax-${name}/${collection}`;
  return {
    market: `${hub}/market?collection_name=${collection}`,
    collection: page,
    drop: page,
    freeDrop: page,
    asset: `${hub}/explorer/asset/wax-${name}/{id}`,
  };
}

async function readSandbox(url: string): Promise<Network> {
  const call = { path: '/config.json', answer: NetworkConfig };
  const config = await request({ hosts: [url], retries: 0 }, call).catch((error: unknown) => {
    throw new CodedError('no_network', `No sandbox answers at ${url}: ${errorMessage(error)}`);
  });
  return { ...config, historyHosts: config.chainHosts };
}

/** `name` is mainnet, testnet or the address of a running sandbox. */
export async function readNetwork(name: string, collection: string): Promise<Network> {
  if (name !== 'mainnet' && name !== 'testnet') return readSandbox(name);
  const example = join(WORKSPACE_DIR, 'examples', name);
  const config = v.parse(NetworkConfig, await readJson(join(example, 'config.json'), v.unknown()));
  const { HISTORY_HOSTS: history = '' } = await readSecretsFile(join(example, 'secrets.env'));
  const links = { ...config.links, ...marketLinks(name, collection) };
  return { ...config, links, historyHosts: history.split(',') };
}
