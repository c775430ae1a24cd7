import { CodedError } from '@bananas/domain/errors';
import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { amounts, HEALTHY } from '../test-support/healthy-views';
import { open } from '../test-support/open-panel';

afterEach(cleanup);

const ALICE = { exists: true, active_stakes: 0, ...amounts({ balance: 3 }) };

async function review(account = 'Alice', amount = '1,250.5', reason = 'Sorry') {
  for (const [label, text] of Object.entries({
    Collector: account,
    'Amount to grant': amount,
    Reason: reason,
  })) {
    fireEvent.change(await screen.findByLabelText(label), { target: { value: text } });
  }
  fireEvent.click(screen.getByText('Review the grant'));
}

const confirm = () => within(screen.getByRole('dialog')).getByRole('button', { name: /^Grant / });

test('a grant with no answer keeps its id until it is known to be made', async () => {
  const sent = [];
  const admin = ({ query, body }) => {
    if (!body) return { ...HEALTHY, account: ALICE }[query?.view ?? 'users'];
    if (sent.push(body) === 1) throw new CodedError('network', 'No connection.');
    return { is_new: false, ...amounts({ balance: 5 }) };
  };
  open({}, { functions: { admin } });

  await review();
  expect(sent).toEqual([]);
  fireEvent.click(confirm());
  await screen.findByText('Not known whether it was granted');
  fireEvent.click(screen.getByText('Back'));
  for (let again = 0; again < 2; again++) {
    await review();
    fireEvent.click(confirm());
    await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  }

  expect(sent[0]).toMatchObject({
    action: 'grant',
    account: 'alice',
    amount: '1250.50000000',
    reason: 'Sorry',
  });
  expect(sent.map(({ id }) => id === sent[0].id)).toEqual([true, true, false]);
});

test('what is mistyped is named, and an account that does not exist cannot be granted to', async () => {
  open({ ...HEALTHY, account: { ...ALICE, exists: false } });
  await review('alice!', '1,000', ' ');
  expect(screen.getAllByRole('alert').map((each) => each.textContent)).toEqual([
    expect.stringContaining('not a WAX account'),
    expect.stringContaining('could mean'),
    'Give a reason.',
  ]);

  await review('alcie');
  await screen.findByText('alcie does not exist on chain');
  expect(confirm()).toHaveProperty('disabled', true);
});
