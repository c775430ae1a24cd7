import { indexedActionPages } from '@bananas/clients/history/action-pages';
import type { Coverage } from '@bananas/clients/history/coverage';
import type { PastAction } from '@bananas/clients/history/past-action';
import { parseDecimal, TOKEN_SYMBOL } from '@bananas/domain/money/amount';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { toJson } from '@bananas/domain/wire/to-json';
import type { Deps } from '../deps/deps';
import type { Job } from './jobs';
import { jobIdInMemo } from './payout-action';

/** A burn of fees is a transfer from the treasury, and so is read with the withdrawals. */
export const PAYOUT_KINDS = ['withdrawal', 'mint'] as const;

/** A transfer or mint that the chain shows this backend, or its key, as having made. */
export interface Payout {
  txid: string;
  kind: Job['kind'];
  account: string;
  block: number;
  amount?: bigint | null | undefined;
  memo?: string | null;
  template_id?: number | null;
}

function toPayout({ txid, block, data }: PastAction, kind: Job['kind']): Payout {
  if (kind === 'mint') {
    const account = String(data.new_asset_owner);
    return { txid, kind, block, account, template_id: Number(data.template_id) };
  }
  const amount = parseDecimal(String(data.quantity).replace(` ${TOKEN_SYMBOL}`, ''));
  return { txid, kind, block, account: String(data.to), amount, memo: String(data.memo) };
}

/** Pages of the payouts that one host has, from the time `after` on, each with the time that it reaches. */
export async function* payoutPages(
  { settings }: Deps,
  { host }: Coverage,
  kind: Job['kind'],
  after: number,
): AsyncGenerator<{ payouts: Payout[]; until: number }> {
  const [account, filter] =
    kind === 'mint'
      ? [settings.MINTER_ACCOUNT, `${NFT_CONTRACT}:mintasset`]
      : [settings.TREASURY_ACCOUNT, `${settings.TOKEN_CONTRACT}:transfer`];
  // The memo finds withdrawals that were signed under an earlier hot permission.
  const isPayout = ({ authorization, data }: PastAction): boolean =>
    authorization.some(
      ({ actor, permission }) =>
        actor === account && (permission === settings.HOT_PERMISSION || jobIdInMemo(data.memo)),
    );

  for await (const actions of indexedActionPages(host, { account, filter, after })) {
    const payouts = actions.filter(isPayout).map((action) => toPayout(action, kind));
    yield { payouts, until: actions.at(-1)?.time ?? after };
  }
}

export async function noteUnknownPayouts({ db }: Deps, payouts: readonly Payout[]): Promise<void> {
  await db.query(
    `insert into game.unknown_payouts (txid, kind, account, amount, template_id, memo, block)
     select * from jsonb_to_recordset($1) as seen (txid text, kind text, account text,
       amount numeric, template_id integer, memo text, block bigint)
     where not exists (select from game.broadcasts where txid = seen.txid)
     on conflict do nothing`,
    [toJson(payouts)],
  );
}
