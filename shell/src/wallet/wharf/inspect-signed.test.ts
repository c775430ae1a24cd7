import { ABI, Action, Transaction } from '@wharfkit/session';
import { expect, test } from 'vitest';
import { inspectSigned } from './inspect-signed';

const FIELDS = {
  noop: {},
  transfer: { from: 'name', to: 'name', quantity: 'asset', memo: 'string' },
  buyrambytes: { payer: 'name', receiver: 'name', bytes: 'uint32' },
};
const abi = ABI.from({
  actions: Object.keys(FIELDS).map((name) => ({ name, type: name, ricardian_contract: '' })),
  structs: Object.entries(FIELDS).map(([name, fields]) => ({
    name,
    base: '',
    fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
  })),
});

const action = (account, name, data, actor = 'alice') => ({
  account,
  name,
  data,
  authorization: [{ actor, permission: 'active' }],
});
const transfer = (account, to, quantity) =>
  action(account, 'transfer', { from: 'alice', to, quantity, memo: '' });
const ramFor = (receiver) =>
  action('eosio', 'buyrambytes', { payer: 'alice', receiver, bytes: 200 });
const payment = transfer('bananastoken', 'eosio.null', '250.00000000 BANANAS');
const noop = action('boost.wax', 'noop', {}, 'boost.wax');
const fee = transfer('eosio.token', 'txfee.wam', '0.01000000 WAX');

function check(actions, { allowFee = true, delay_sec = 0 } = {}) {
  const header = { expiration: 0, ref_block_num: 0, ref_block_prefix: 0, delay_sec };
  const signed = Transaction.from({
    ...header,
    actions: actions.map((each) => Action.from(each, abi)),
  });
  return inspectSigned(signed, payment, { abis: { getAbi: async () => abi }, allowFee });
}

test('a wallet may add a cosigner, a fee and RAM for the signer', async () => {
  const { isAsAsked, addedActions } = await check([noop, fee, ramFor('alice'), payment]);
  expect(isAsAsked).toBe(true);
  expect(addedActions.map((added) => added.action)).toEqual(['noop', 'transfer', 'buyrambytes']);
});

test('a wallet may sign under another of the signer’s permissions', async () => {
  const authorization = [{ actor: 'alice', permission: 'wallet' }];
  expect(await check([{ ...payment, authorization }])).toEqual({
    permission: 'wallet',
    addedActions: [],
    isAsAsked: true,
  });
});

test.each([
  ['no payment', [noop]],
  ['another amount', [transfer('bananastoken', 'eosio.null', '251.00000000 BANANAS')]],
  ['another signer', [{ ...payment, authorization: noop.authorization }]],
  ['the payment twice', [payment, payment]],
  ['a transfer to someone else', [transfer('eosio.token', 'bob', '1.00000000 WAX'), payment]],
  ['RAM for someone else', [ramFor('bob'), payment]],
  ['two fees', [fee, fee, payment]],
  ['a fee that was declined', [fee, payment], { allowFee: false }],
  ['a delay', [payment], { delay_sec: 5 }],
])('a transaction that comes back with %s is refused', async (_, actions, options?) => {
  expect(await check(actions, options)).toMatchObject({ isAsAsked: false });
});
