import { bananas } from '@bananas/domain/amount';
import { CodedError } from '@bananas/domain/errors';
import { rarityLabel, type Rarity } from '@bananas/domain/rarity';
import { DAY_SECONDS, LOCK_SECONDS } from '@bananas/domain/staking-rules';
import { LAND_TEMPLATES } from '@bananas/domain/templates';
import { amountFields } from '@bananas/domain/wire/amount-twins';
import { createTestHost } from '@bananas/host/test-host';
import { cleanup, render, screen } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import { StakingPanel } from '../panel/staking-panel';

/** Years from the device's date, which must not matter. */
const NOW = Date.parse('2040-01-01T00:00:00Z');

export interface Land {
  id: string;
  rarity?: Rarity;
  /** Makes it a stake. */
  daysStaked?: number;
  pending?: bigint;
}

export interface Body {
  action?: string;
  nft_ids?: string[];
  stake_ids?: string[];
  known_version?: string;
  limit?: number;
  amount?: string;
  request_id?: string;
}

export function lands(count: number, fields: Partial<Land> = {}): Land[] {
  return Array.from({ length: count }, (_, n) => ({ id: String(count - n), ...fields }));
}

export function refusal(status: number | undefined, code: string, message = code) {
  return new CodedError(code, message, { status });
}

function toWire({ id, rarity = 'common', daysStaked = 0, pending = 0n }: Land) {
  const stakedAt = NOW - daysStaked * DAY_SECONDS * 1000;
  return {
    id,
    nft_id: id,
    owner: 'alice',
    template_id: LAND_TEMPLATES[rarity],
    kind: 'land',
    rarity_key: rarityLabel(rarity),
    is_active: true,
    staked_at: new Date(stakedAt).toISOString(),
    unlock_at: new Date(stakedAt + LOCK_SECONDS * 1000).toISOString(),
    staked_seconds: daysStaked * DAY_SECONDS,
    month_idx: 0,
    ...amountFields('pending_tokens', pending),
    ...amountFields('per_day_now', 0n),
    ...amountFields('per_hour_now', 0n),
  };
}

function serveIndex(wallet: Land[]) {
  vi.stubGlobal('fetch', async (address: string) => {
    const { pathname, searchParams } = new URL(address);
    const page = wallet
      .filter(({ id }) => Number(id) < Number(searchParams.get('upper_bound') ?? Infinity))
      .slice(0, Number(searchParams.get('limit')))
      .map(({ id, rarity = 'common' }) => ({
        asset_id: id,
        transferred_at_block: '1',
        owner: 'alice',
        is_burnable: true,
        schema: { schema_name: 'land' },
        template: { template_id: LAND_TEMPLATES[rarity], immutable_data: {} },
        data: { name: `Plot ${id}` },
      }));
    return Response.json({
      success: true,
      data: pathname.endsWith('_count') ? wallet.length : page,
    });
  });
}

/** Renders the panel for `alice` over a scripted backend, whose clock stands still. */
export async function openPanel(wallet: Land[], balance = 0n) {
  const panel = renderPanel(wallet, balance);
  await screen.findByText(/^Stake All \([\d,]+\)$/);
  return panel;
}

/** The same, without waiting for its lists. */
export function renderPanel(wallet: Land[], balance = 0n) {
  const now = new Date(NOW).toISOString();
  const game = {
    balance,
    version: 0,
    /** Runs before each write, to hold it back or to throw. */
    beforeWrite: async (_body: Body): Promise<void> => {},
    /** Runs before each list, likewise. */
    beforeList: async (_body: Body): Promise<void> => {},
    refuse: (_id: string): { code: string; error: string } | undefined => undefined,
    withdraw: (_body: Body): unknown => ({
      status: 'sent',
      txid: 'f00d',
      ...amountFields('amount', 1n),
    }),
  };

  async function list(body: Body) {
    await game.beforeList(body);
    const { known_version, limit } = body;
    const stakes = wallet.filter(({ daysStaked }) => daysStaked !== undefined);
    const unchanged = known_version === String(game.version);
    return {
      stakes: unchanged ? [] : stakes.slice(0, limit).map(toWire),
      count: stakes.length,
      highest_nft_ids: stakes.slice(0, limit ?? 0).map(({ id }) => id),
      version: String(game.version),
      unchanged,
      ...amountFields('pending', game.balance),
      ...amountFields('min_withdrawal', bananas(1)),
      ...amountFields('e0_per_hour', 0n),
      total_power: 1_000_000,
      current_month_idx: 0,
      now,
    };
  }

  async function write(body: Body) {
    await game.beforeWrite(body);
    game.version += 1;
    const before = game.balance;
    const results = (body.nft_ids ?? body.stake_ids ?? []).map((id) => {
      const refused = game.refuse(id);
      if (refused) return { id, ok: false, ...refused };
      const land = wallet.find((each) => each.id === id) as Land;
      const credited = land.pending ?? 0n;
      game.balance += credited;
      land.pending = 0n;
      if (body.action !== 'claim') land.daysStaked = body.action === 'stake' ? 0 : undefined;
      return { id, ok: true, stake: toWire(land), ...amountFields('credited', credited) };
    });
    return { results, ...amountFields('credited', game.balance - before), now };
  }

  serveIndex(wallet);
  const host = createTestHost({
    account: 'alice',
    functions: {
      staking: ({ body = {} }) => {
        if (body.action === 'history') return { entries: [], next: null };
        return body.action === 'list' ? list(body) : write(body);
      },
      withdraw: ({ body = {} }) => game.withdraw(body),
    },
  });
  onTestFinished(() => {
    cleanup();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  render(<StakingPanel />, { wrapper: host.wrapper });

  const sent = (name: string) =>
    host.calls.flatMap((call) =>
      (call.body?.action ?? call.name) === name ? [call.body as Body] : [],
    );
  return { game, host, sent };
}

/** The figure under a label of the summary. */
export function figure(label: string) {
  return screen.getAllByText(label, { selector: 'dt' })[0]?.nextElementSibling?.textContent;
}

export function button(name: string | RegExp) {
  return screen.getByRole<HTMLButtonElement>('button', { name });
}
