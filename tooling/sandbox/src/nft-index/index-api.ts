import { errorStatus } from '@bananas/domain/errors';
import { Hono, type Context } from 'hono';
import type { Chain, View } from '../chain/chain';
import type { Clock } from '../timing/clock';
import type { Faults } from '../chain/faults';
import { templateJson } from './index-json';
import {
  findAssets,
  listAccounts,
  listAssets,
  listTransfers,
  type Knowledge,
} from './index-queries';
import { listOffers } from './list-offers';
import type { NftRecords } from './nft-records';
import { indexError, integer, type Parameters } from './parameters';

const QUOTA_PER_MINUTE = 240;
const CAPPED_LIMIT = 100;
const TOO_SLOW = 'Max database query time exceeded. Please try to add more filters to your query.';

interface Sources {
  chain: Chain;
  records: NftRecords;
  faults: Faults;
  clock: Clock;
  hasQuota: boolean;
}

async function readParameters(c: Context): Promise<Parameters> {
  const body: unknown = c.req.method === 'POST' ? await c.req.json().catch(() => null) : null;
  const strings = Object.entries(body ?? {}).filter(([, value]) => typeof value === 'string');
  return { ...c.req.query(), ...Object.fromEntries(strings) };
}

/** One host of the AtomicAssets API. Some faults strike only the host that is tried first. */
export function createIndexApi(
  { chain, records, faults, clock, hasQuota }: Sources,
  isFirstHost: boolean,
): Hono {
  let quota = { minute: 0, used: 0 };

  function view(): View {
    const current = chain.view();
    const own = isFirstHost ? faults.since('index_host_behind') : undefined;
    return own ?? faults.since('index_lag') ?? current;
  }

  function isOverQuota(): boolean {
    const minute = Math.floor(clock.real() / 60_000);
    quota = { minute, used: (quota.minute === minute ? quota.used : 0) + 1 };
    return quota.used > QUOTA_PER_MINUTE;
  }

  function checkAvailable(parameters: Parameters): void {
    const isLaterPage = 'upper_bound' in parameters || Number(parameters.page) > 1;
    if (
      faults.isOn('index_rate_limit') ||
      (faults.isOn('index_mirror_rate_limit') && !isFirstHost) ||
      ((hasQuota || faults.isOn('index_quota')) && isOverQuota()) ||
      (faults.isOn('index_host_fails_part_way') && isFirstHost && isLaterPage)
    ) {
      throw indexError(429, 'Rate limit');
    }
    if (faults.isOn('index_slow')) throw indexError(408, TOO_SLOW);
  }

  function withLimitCap(parameters: Parameters): Parameters {
    if (faults.isOn('index_caps_limit')) integer(parameters, 'limit', CAPPED_LIMIT);
    const isCut = faults.isOn('index_cuts_pages') && Number(parameters.limit) > CAPPED_LIMIT;
    return isCut ? { ...parameters, limit: String(CAPPED_LIMIT) } : parameters;
  }

  const storesTransfers = (): boolean =>
    !faults.isOn('index_no_transfers') && !(isFirstHost && faults.isOn('index_host_no_transfers'));

  const app = new Hono();
  function route(path: string, answer: (host: Knowledge, parameters: Parameters) => unknown): void {
    app.on(['GET', 'POST'], path, async (c) => {
      if (faults.isOn('index_down') || (isFirstHost && faults.isOn('index_host_down'))) {
        return c.text('503 Service Unavailable', 503);
      }
      const parameters = withLimitCap({ ...(await readParameters(c)), ...c.req.param() });
      if (path !== '/health') checkAvailable(parameters);
      const host = { records, revision: view().revision, lies: faults.isOn('index_lies') };
      return c.json({ success: true, data: answer(host, parameters), query_time: clock.game() });
    });
  }

  route('/health', () => ({
    version: 'sandbox',
    postgres: { status: 'OK', readers: [{ block_num: String(view().head) }] },
    redis: { status: 'OK' },
    chain: { status: 'OK', head_block: chain.view().head, head_time: clock.game() },
  }));
  route('/atomicassets/v1/accounts', listAccounts);
  route('/atomicassets/v1/assets', listAssets);
  route('/atomicassets/v1/assets/_count', (host, query) => String(findAssets(host, query).length));
  route('/atomicassets/v1/assets/:asset_id', (host, { asset_id = '' }) => {
    const [asset] = listAssets(host, { asset_id });
    if (!asset) throw indexError(416, 'Asset not found');
    return asset;
  });
  route('/atomicassets/v1/offers', listOffers);
  route('/atomicassets/v1/transfers', (host, query) =>
    storesTransfers() ? listTransfers(host, query) : [],
  );
  route('/atomicassets/v1/templates/:collection/:id', (_, { collection, id }) => {
    const template = records.templates.get(Number(id));
    if (!template || template.collection !== collection)
      throw indexError(404, 'Template not found');
    return templateJson(records, template);
  });

  return app.onError((error) => {
    const status = errorStatus(error);
    if (!status) throw error;
    return Response.json({ success: false, message: error.message }, { status });
  });
}
