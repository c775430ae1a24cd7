import { setTimeout } from 'node:timers/promises';
import { Hono } from 'hono';
import { deriveKey } from '../chain/accounts';
import { Blocks } from '../chain/blocks';
import { Chain } from '../chain/chain';
import { createNodeApi } from './node-api';
import { createNodeGate } from '../chain/node-gate';
import { NodeRequests } from '../chain/node-requests';
import * as system from '../chain/system-accounts';
import { createHistoryApi } from '../history/history-api';
import { createIndexApi } from '../nft-index/index-api';
import { NftRecords } from '../nft-index/nft-records';
import { PROFILES, type Profile } from '../timing/profiles';
import { createClock, type Clock } from '../timing/clock';
import { createFaults, type Faults } from '../chain/faults';
import { genesis, HOT_KEY_LABEL } from './genesis';
import { openJournal } from './journal';
import { createPeople, type People } from './people';
import { push } from './push';

export interface WorldOptions {
  /** The origin that its hosts are named by. Nothing listens there unless the caller does. */
  url?: string;
  /** Where it is kept across restarts. Without one it lives in memory. */
  stateDir?: string;
  /** Blocks follow this clock, so a test can make them pass without waiting. */
  realClock?: () => number;
  /** Waits on that clock, for the hosts' delays. */
  sleep?: (ms: number) => Promise<void>;
  /** `quick` by default. */
  profile?: Profile;
}

/** The chain, the NFT index and the history service, in process. It holds no socket. */
export interface World extends People {
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  chainId: string;
  collection: string;
  tokenContract: string;
  treasury: string;
  minter: string;
  chainHosts: string[];
  indexHosts: string[];
  /** The backend's settings that concern the chain. */
  backendEnv: Record<string, string>;
  profile: Profile;
  nodeRequests: NodeRequests;
  clock: Clock;
  faults: Faults;
  /** For `fork()`, and for reading blocks and transactions directly. */
  chain: Chain;
}

/** The hosts are paths of one origin. Each service has two or more, so that fail-over can work. */
const HOST_PATHS = ['', '/mirror', '/mirror2'];

export function createWorld(options: WorldOptions = {}): World {
  const { url = 'http://127.0.0.1:4000', realClock = () => Date.now() } = options;
  const { sleep = (ms: number) => setTimeout(ms), profile = PROFILES.quick } = options;
  const { startedAt, past, append } = openJournal(options.stateDir, realClock());
  const saved = past.findLast((entry) => 'clock' in entry)?.clock;
  const clock = createClock({ real: realClock, sleep }, saved, (setting) =>
    append({ clock: setting }),
  );
  const records = new NftRecords();
  const chain = new Chain({
    blocks: new Blocks(startedAt),
    finalityBlocks: profile.finalityBlocks,
    clock,
    record: append,
    follower: records,
  });
  for (const entry of past) if ('block' in entry) chain.replay(entry);
  // A first start may have been killed part-way.
  for (const step of genesis().slice(chain.transactions.length)) push(chain, step);

  const faults = createFaults(() => chain.view());
  const requests = new NodeRequests();
  const { nodeLimits: limits, hasIndexQuota: hasQuota } = profile;
  const app = new Hono();
  for (const path of HOST_PATHS) {
    const isFirst = path === '';
    app
      .use(
        `${path}/v1/chain/*`,
        createNodeGate({ host: url + path, limits, clock, faults, requests }),
      )
      .route(`${path}/v1/chain`, createNodeApi(chain, faults, isFirst, profile.keptBlocks))
      .route(`${path}/`, createHistoryApi(chain, faults, isFirst))
      .route(`${path}/`, createIndexApi({ chain, records, faults, clock, hasQuota }, isFirst));
  }

  const allHosts = HOST_PATHS.map((path) => url + path);
  const [chainHosts, hosts] = [allHosts.slice(0, profile.chainHostCount), allHosts.slice(0, 2)];
  return {
    ...createPeople(chain, records),
    fetch: async (input, init) => app.request(input, init),
    chainId: system.CHAIN_ID,
    collection: system.COLLECTION,
    tokenContract: system.TOKEN_CONTRACT,
    treasury: system.TREASURY,
    minter: system.MINTER,
    chainHosts,
    indexHosts: hosts,
    backendEnv: {
      CHAIN_ID: system.CHAIN_ID,
      CHAIN_HOSTS: chainHosts.join(),
      INDEX_HOSTS: hosts.join(),
      HISTORY_HOSTS: hosts.join(),
      COLLECTION: system.COLLECTION,
      TOKEN_CONTRACT: system.TOKEN_CONTRACT,
      TREASURY_ACCOUNT: system.TREASURY,
      MINTER_ACCOUNT: system.MINTER,
      HOT_PERMISSION: system.HOT_PERMISSION,
      HOT_KEY: String(deriveKey(HOT_KEY_LABEL)),
      DRAW_DISTANCE: String(profile.drawDistance),
    },
    profile,
    nodeRequests: requests,
    clock,
    faults,
    chain,
  };
}
