import { ActivityAnswer } from '@bananas/domain/wire/activity';
import { sendActivity } from '@bananas/host';
import { activityStore, installServices, service, walletStore } from '@bananas/host/shell';
import { createTestHost } from '@bananas/host/test-host';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { explainWalletError, walletError } from '../wallet/exchange/wallet-errors';
import { callBackend } from './call-backend';

// Node 20 has no WebSocket, and supabase-js looks for one even though we open none.
vi.stubGlobal('WebSocket', class {});

const withdraw = () =>
  sendActivity({
    kind: 'withdrawal',
    title: 'Withdraw 1 BANANAS',
    name: 'withdraw',
    body: { waxTo: 'alice', amount: '1' },
    answer: v.object({}),
    resend: true,
  });
const states = () => activityStore.getState().records.map(({ state }) => state);

/** The server takes only the token `new`. The first `lost` withdrawals get no reply. */
function start({ lost = 0, sign }: { lost?: number; sign: () => Promise<string> }) {
  const host = createTestHost({ account: 'alice', functions: { activity: () => undefined } });
  const paid: string[] = [];
  const asked: string[] = [];
  let token: string | undefined = 'old';
  const keep = (next: string | undefined) => {
    token = next;
    walletStore.setState({ hasToken: next !== undefined });
  };
  vi.spyOn(service('wallet'), 'forgetToken').mockImplementation(() => keep(undefined));
  vi.spyOn(service('wallet'), 'token').mockImplementation(async () => {
    if (!token) keep(await sign());
    return token ?? '';
  });
  installServices({
    activityAnswer: ActivityAnswer,
    config: service('config'),
    wallet: service('wallet'),
    toast: service('toast'),
    Link: service('Link'),
    Slot: service('Slot'),
    router: service('router'),
    performanceLog: service('performanceLog'),
    developer: service('developer'),
    remotes: service('remotes'),
    callFunction: callBackend,
  });
  vi.stubGlobal('fetch', async (url: string, init?: RequestInit) => {
    const body = JSON.parse(init?.body as string);
    const isWithdrawal = url.endsWith('/withdraw');
    if (isWithdrawal && lost-- > 0) throw new TypeError('Failed to fetch');
    if (new Headers(init?.headers).get('x-wallet-token') !== 'new') {
      return Response.json({ error: 'Sign in again.', code: 'bad_token' }, { status: 401 });
    }
    if (isWithdrawal) paid.push(body.request_id);
    else asked.push(body.account);
    const requests = (body.requests ?? []).map((request_id: string) => ({
      request_id,
      state: paid.includes(request_id) ? 'done' : 'never_ran',
    }));
    return Response.json({ items: [], requests, poll_after_ms: 60_000 });
  });
  async function signForSomethingElse() {
    keep('new');
    await expect.poll(() => asked).not.toEqual([]);
  }
  return { ...host, paid, signForSomethingElse, loseToken: () => keep(undefined) };
}

const rejects = () => Promise.reject(walletError('rejected'));

test('an action ends as not sent when its token is refused and the new signature is rejected', async () => {
  const { paid, toasts, signForSomethingElse } = start({ sign: rejects });
  const sending = await withdraw();
  await signForSomethingElse();
  expect(paid).toEqual([]);
  expect([sending.state, states()]).toEqual(['failed', ['failed']]);
  expect(toasts).toMatchObject([{ kind: 'error', message: 'Not sent: Withdraw 1 BANANAS' }]);
});

test('while the wallet is open it is stored as not sent, so a reload cannot send it', async () => {
  const sign = vi.fn<() => Promise<string>>(() => new Promise(() => {}));
  start({ sign });
  void withdraw();
  await expect.poll(() => sign.mock.calls).toHaveLength(1);
  const stored = JSON.parse(localStorage.getItem(localStorage.key(0) ?? '') ?? '');
  expect(stored.state).toBe('not_sent');
  expect(stored).not.toHaveProperty('resend');
});

test('it is sent once when the new signature is given', async () => {
  const { paid, toasts } = start({ sign: async () => 'new' });
  const { id, answer } = await withdraw();
  expect([paid, answer]).toEqual([[id], {}]);
  expect(toasts.filter(({ kind }) => kind === 'error')).toEqual([]);
});

test('after a try with no answer it is not called unsent, and no later signature sends it', async () => {
  const { paid, toasts, signForSomethingElse } = start({ lost: 1, sign: rejects });
  expect(await withdraw()).toMatchObject({ state: 'unconfirmed' });
  const { message } = explainWalletError(walletError('rejected'), 'proof');
  expect(message).not.toMatch(/nothing was sent/);

  await signForSomethingElse();
  await expect.poll(states).toEqual(['failed']);
  expect(paid).toEqual([]);
  expect(toasts[0]?.description).toMatch(/may have gone through.*Verify your wallet/);
});

test('a withdrawal that waits to be sent again is not sent by a signature for something else', async () => {
  const { paid, loseToken, signForSomethingElse } = start({ sign: rejects });
  const resend = { name: 'withdraw', body: { waxTo: 'alice', amount: '1' } };
  const times = { startedAt: Date.now(), updatedAt: Date.now() };
  const record = { id: 'a', account: 'alice', kind: 'withdrawal', title: 'Withdraw', ...times };
  activityStore.setState({
    records: [{ ...record, state: 'unconfirmed', received: false, resend }],
  });
  loseToken();
  await new Promise((resolve) => setTimeout(resolve));
  await signForSomethingElse();
  expect([paid, states()]).toEqual([[], ['failed']]);
});
