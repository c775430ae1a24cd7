import { amountFields } from '@bananas/domain/wire/amount-twins';
import { createTestHost } from '@bananas/host/test-host';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { refusal } from '../test-support/game';
import { followWithdrawal } from './follow-withdrawal';

const SENT = { status: 'sent', txid: 'f00d', ...amountFields('amount', 5n) };
const PENDING = { status: 'pending', notice: null };
const LOST = refusal(undefined, 'unreachable');

async function follow(replies: unknown[], stopAfter = Infinity) {
  vi.useFakeTimers();
  const host = createTestHost({
    functions: {
      withdraw: () => {
        const reply = replies.shift();
        return reply instanceof Error ? Promise.reject(reply) : reply;
      },
    },
  });
  const states: string[] = [];
  const followed = followWithdrawal('alice', 5n, {
    onChange: ({ state }) => states.push(state),
    stopped: () => host.calls.length >= stopAfter,
  });
  await vi.runAllTimersAsync();
  await followed;
  return { states, bodies: host.calls.map(({ body }) => JSON.stringify(body)) };
}

afterEach(() => vi.useRealTimers());

describe('followWithdrawal', () => {
  it('repeats the very same request through every fault that leaves it in doubt', async () => {
    const faults = [LOST, refusal(500, 'internal_error'), refusal(429, 'rate_limited'), '<html>'];
    const { states, bodies } = await follow([...faults, PENDING, LOST, PENDING, SENT]);
    expect(states).toEqual(['unanswered', 'queued', 'sent']);
    expect(bodies).toHaveLength(8);
    expect(new Set(bodies).size).toBe(1);
  });

  it('reports a refund of a queued withdrawal', async () => {
    const { states } = await follow([PENDING, refusal(409, 'withdrawal_refunded')]);
    expect(states).toEqual(['queued', 'refused']);
  });

  it('does not take an expired token after a lost reply for a refusal', async () => {
    const { states } = await follow([LOST, refusal(401, 'token_expired')]);
    expect(states).toEqual(['unanswered', 'unconfirmed']);
  });

  it('falls silent once the account has left', async () => {
    const { states, bodies } = await follow([LOST, PENDING, SENT], 2);
    expect(states).toEqual(['unanswered']);
    expect(bodies).toHaveLength(2);
  });
});
