import { randomUUID } from 'node:crypto';
import type { Signed, ToSign } from '@bananas/domain/wire/signing';
import { ChallengeAnswer, TokenAnswer } from '@bananas/domain/wire/wallet-auth';
import { APIClient, PrivateKey, Serializer, Transaction } from '@wharfkit/antelope';
import * as v from 'valibot';

export interface Player {
  token: string;
  /** Calls a function with this account's wallet token. A refusal throws. */
  call: (name: string, payload: object) => Promise<unknown>;
  sign: (action: ToSign) => Promise<Signed>;
}

interface Visit {
  /** Where the chain and the functions are. */
  url: string;
  account: string;
  /** Enough private keys to satisfy the account's authority. */
  keys: readonly (PrivateKey | string)[];
  fetch?: (url: string, init?: RequestInit) => Promise<Response>;
}

/** Does what the site and a wallet do together for a collector, without a browser. */
export async function signIn({
  url,
  account,
  keys,
  fetch = globalThis.fetch,
}: Visit): Promise<Player> {
  const { chain } = new APIClient({ url, fetch }).v1;
  const headers = new Headers({ 'Content-Type': 'application/json' });

  async function call(name: string, payload: object): Promise<unknown> {
    const body = JSON.stringify({ request_id: randomUUID(), ...payload });
    const reply = await fetch(`${url}/functions/v1/${name}`, { method: 'POST', headers, body });
    if (reply.ok) return reply.json();
    throw new Error(`${name} answered ${reply.status}: ${await reply.text()}`);
  }

  async function sign(action: ToSign): Promise<Signed> {
    const [info, { abi }] = await Promise.all([chain.get_info(), chain.get_abi(action.account)]);
    const transaction = Transaction.from(
      { ...Serializer.objectify(info.getTransactionHeader()), actions: [action] },
      abi,
    );
    const digest = transaction.signingDigest(info.chain_id);
    const signatures = keys.map((key) => String(PrivateKey.from(key).signDigest(digest)));
    return { transaction: Serializer.objectify(transaction), signatures };
  }

  const challenge = await call('wallet-auth', { action: 'challenge', account });
  const signed = await sign(v.parse(ChallengeAnswer, challenge).to_sign);
  const answer = await call('wallet-auth', { action: 'verify', account, signed });
  const { token } = v.parse(TokenAnswer, answer);
  headers.set('x-wallet-token', token);
  return { token, call, sign };
}
