import { CodedError } from '@bananas/domain/errors';
import type { Rarity } from '@bananas/domain/nfts/rarity';
import { MAX_BATCH } from '../../contract/staking-rules';
import { LAND_TEMPLATES } from '@bananas/domain/nfts/templates';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { createTestHost } from '@bananas/host/test-host';
import { realFunctions } from '@bananas/sandbox/test-support/real-functions';
import { createTestGame } from '@bananas/sandbox/test-support/test-game';
import { useQueryClient } from '@tanstack/react-query';
import { cleanup, render, renderHook, screen } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
// Loaded ahead, so that no test's wait includes compiling it.
import '../panel/dashboard';
import { StakePage } from '../panel/staking-panel';

interface Body {
  action?: string;
  nft_ids?: string[];
  stake_ids?: string[];
  known_version?: string;
  since?: string;
  limit?: number;
  amount?: string;
  request_id?: string;
  requests?: string[];
}

export type Staker = Awaited<ReturnType<typeof createStaker>>;

/** The real backend, where `alice` holds this much Land, or of other `templates`. Its clock stands still, years from today. */
export async function createStaker(
  land: Partial<Record<Rarity, number>> = {},
  env: Record<string, string> = {},
  templates = LAND_TEMPLATES,
) {
  const game = await createTestGame({ env });
  const assets = Object.entries(land).map(([rarity, count]) => ({
    template_id: templates[rarity as Rarity],
    count,
  }));
  const alice = await game.player('alice', { assets });
  await game.run(4);

  async function stake(ids: string[]) {
    for (let start = 0; start < ids.length; start += MAX_BATCH) {
      const nft_ids = ids.slice(start, start + MAX_BATCH);
      const { status } = await alice.call('staking', { action: 'stake', owner: 'alice', nft_ids });
      expect(status).toBe(200);
    }
  }
  return { game, alice, ids: alice.ids, stake };
}

/** What the shell throws when no answer comes. */
export function noAnswer() {
  return new CodedError('unreachable', 'Failed to send a request to the server.');
}

export function renderPanel(
  { game, alice }: Staker,
  { keepStorage = false, Page = StakePage } = {},
) {
  const network = {
    /** Runs before a call reaches its handler, to delay it or to lose it. */
    beforeRequest: async (_body: Body): Promise<void> => {},
    /** The same for the handler's answer. */
    beforeAnswer: async (_body: Body): Promise<void> => {},
  };
  const handlers = realFunctions(game, alice, ['staking', 'withdraw', 'activity', 'history']);
  const running = new Set<Promise<unknown>>();
  const overNetwork = (name: string) => async (call: { body?: Body }) => {
    await network.beforeRequest(call.body ?? {});
    const answer = handlers[name](call);
    running.add(answer);
    await answer;
    await network.beforeAnswer(call.body ?? {});
    return answer;
  };

  vi.stubGlobal('fetch', game.world.fetch);
  const host = createTestHost({
    account: 'alice',
    keepStorage,
    config: {
      collection: game.world.collection,
      indexHosts: game.world.indexHosts,
      chainHosts: game.world.chainHosts,
    },
    functions: {
      staking: overNetwork('staking'),
      withdraw: overNetwork('withdraw'),
      activity: overNetwork('activity'),
      history: overNetwork('history'),
      rules: () => toRulesAnswer({ ...FIRST_RULES, version: 1 }),
    },
  });
  const queries = renderHook(useQueryClient, { wrapper: host.wrapper }).result.current;
  onTestFinished(async () => {
    cleanup();
    host.setWallet({ account: null, hasToken: false });
    queries.clear();
    vi.unstubAllGlobals();
    vi.useRealTimers();
    // The next test empties the database, which nothing of this one may still be using.
    network.beforeRequest = () => new Promise(() => {});
    await Promise.allSettled(running);
  });
  render(<Page />, { wrapper: host.wrapper });

  const sent = (name: string) =>
    host.calls.flatMap((call) =>
      (call.body?.action ?? call.name) === name ? [call.body as Body] : [],
    );
  return { network, host, queries, sent };
}

/** Renders the panel and waits for its lists. */
export async function openPanel(staker: Staker) {
  const panel = renderPanel(staker);
  await screen.findByText(/^Stake All \([\d,]+\)$/);
  return panel;
}

/** The figure under a label of the summary. */
export function figure(label: string) {
  return screen.getAllByText(label, { selector: 'dt' })[0]?.nextElementSibling?.textContent;
}

export function button(name: string | RegExp) {
  return screen.getByRole<HTMLButtonElement>('button', { name });
}
