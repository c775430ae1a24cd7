import { bananas, toQuantity } from '@bananas/domain/money/amount';
import { CHILD_TEMPLATES } from '@bananas/domain/nfts/templates';
import { PrivateKey, Serializer, Transaction } from '@wharfkit/antelope';
import { TEST_PROFILE } from '../timing/profiles';
import { createWorld, type WorldOptions } from '../world/world';
import { tokenTransfer } from '../world/game-actions';
import { signActions } from '../world/sign-actions';

/** A world on a clock that only `pass` moves, with alice (100 BANANAS and `nfts`) and bob. */
export function testWorld({ nfts = 3, ...options }: WorldOptions & { nfts?: number } = {}) {
  let now = Date.UTC(2030, 0);
  const world = createWorld({ profile: TEST_PROFILE, ...options, realClock: () => now });
  const assets = [{ template_id: CHILD_TEMPLATES.common, count: nfts }];
  const ids = world.createAccount({ name: 'alice', bananas: 100, assets }).asset_ids;
  world.createAccount({ name: 'bob' });
  const pass = (seconds: number) => void (now += seconds * 1000);
  pass(10);

  /** Signers are accounts, or `hot` for the backend's key. */
  function sign(actions, signers: string[], lifetimeSeconds?: number) {
    const keys = signers.map((name) =>
      name === 'hot' ? PrivateKey.from(world.backendEnv.HOT_KEY) : world.privateKeyOf(name),
    );
    const signed = signActions(world.chain, actions, keys, lifetimeSeconds);
    const object = Transaction.from({ ...signed.toJSON() });
    return {
      id: String(object.id),
      signatures: signed.signatures.map(String),
      packedTrx: Serializer.encode({ object }).hexString,
    };
  }

  async function call(path: string, body?: unknown) {
    const init = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };
    const response = await world.fetch(world.chainHosts[0] + path, init);
    return { status: response.status, body: await response.json().catch(() => undefined) };
  }

  return {
    world,
    ids,
    pass,
    sign,
    call,
    pay: (from: string, to: string, whole: number) =>
      tokenTransfer(world.tokenContract, { from, to, quantity: toQuantity(bananas(whole)) }),
    broadcast: ({ signatures, packedTrx }) =>
      call('/v1/chain/send_transaction', { signatures, packed_trx: packedTrx }),
    connection: { hosts: world.chainHosts, fetch: world.fetch, sleep: async () => {} },
  };
}
