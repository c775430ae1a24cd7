import { createTestHost } from '@bananas/host/test-host';
import { expect, test, vi } from 'vitest';
import { signerFor } from './signer-for';

createTestHost({ config: { tokenContract: 'bananastoken' } });

function ask(asked: string, actions: string[]) {
  const [account = '', name = ''] = asked.split('::');
  const sign = vi.fn(async () => ({ transaction: {}, signatures: ['SIG'] }));
  const action = { account, name, authorization: [], data: {} };
  return { sign, signing: signerFor({ name: 'roulette', actions }, sign)(action) };
}

test.each([
  ['bananastoken::transfer', 'token::transfer'],
  ['atomicassets::burnasset', 'nft::burnasset'],
])('signs %s for a remote that declared %s', async (asked, declared) => {
  await expect(ask(asked, [declared]).signing).resolves.toMatchObject({ signatures: ['SIG'] });
});

test.each([
  'atomicassets::transfer',
  'eosio.token::transfer',
  'token::transfer',
  'bananastoken::close',
])('keeps %s from the wallet when only token::transfer is declared', async (asked) => {
  const { sign, signing } = ask(asked, ['token::transfer']);
  await expect(signing).rejects.toMatchObject({ code: 'undeclared_action' });
  expect(sign).not.toHaveBeenCalled();
});
