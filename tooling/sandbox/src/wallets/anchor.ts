import { CodedError } from '@bananas/domain/errors';
import { Bytes, Checksum256, KeyType, PrivateKey, Serializer } from '@wharfkit/antelope';
import { SealedMessage, unsealMessage } from '@wharfkit/sealed-messages';
import type { SigningRequest } from '@wharfkit/signing-request';
import { Hono } from 'hono';
import * as v from 'valibot';
import type { World } from '../world/world';
import { isForBroadcast, signAndBroadcast } from './broadcast-request';
import type { Keyring, ShownAction } from './keyring';
import { readBody } from '../server/read-body';
import { channelOf, type Relay } from './relay';

/** One device serves every account, with a fixed key, so that links outlive a restart. */
const DEVICE_NAME = 'Simulated Anchor';
const DEVICE_CHANNEL = 'simulated-anchor';
const DEVICE_KEY = new PrivateKey(
  KeyType.K1,
  Bytes.from(Checksum256.hash(Bytes.from(DEVICE_NAME, 'utf8')).array),
);
const LINK_LIFETIME_MS = 600_000;

export interface AnchorRequest {
  /** The relay channel on which the site waits for the answer. */
  id: string;
  kind: 'login' | 'sign';
  /** Null on a login, where the person picks one. */
  account: string | null;
  actions: ShownAction[];
}

interface Waiting {
  request: SigningRequest;
  shown: AnchorRequest;
  expiresAt: number;
}

/** The wallet app: it takes requests from its channel or from a link, and answers on the relay. */
export function createAnchor(world: World, keyring: Keyring, relay: Relay, relayUrl: string): Hono {
  const inbox = new Map<string, Waiting>();

  function receive(link: string): AnchorRequest {
    const request = keyring.readRequest(link);
    const id = isForBroadcast(request)
      ? String(Checksum256.hash(request.getData()))
      : channelOf(request.data.callback);
    if (!id)
      throw new CodedError('foreign_request', 'That request is not from this sandbox', {
        status: 400,
      });
    if (request.isIdentity()) {
      const shown: AnchorRequest = { id, kind: 'login', account: null, actions: [] };
      inbox.set(id, { request, shown, expiresAt: Date.now() + LINK_LIFETIME_MS });
      return shown;
    }
    const transaction = request.getRawTransaction();
    const shown: AnchorRequest = { id, kind: 'sign', ...keyring.review(transaction) };
    const expiresAt = transaction.expiration.toMilliseconds() || Date.now() + LINK_LIFETIME_MS;
    inbox.set(id, { request, shown, expiresAt });
    return shown;
  }

  function waiting(): Waiting[] {
    for (const [id, { expiresAt }] of inbox) if (expiresAt < Date.now()) inbox.delete(id);
    return [...inbox.values()];
  }

  function find(id: string): Waiting {
    const found = waiting().find(({ shown }) => shown.id === id);
    if (found) return found;
    throw new CodedError('request_gone', 'That request has expired or been answered', {
      status: 404,
    });
  }

  function answer(id: string, payload: object): void {
    inbox.delete(id);
    relay.send(id, new TextEncoder().encode(JSON.stringify(payload)));
  }

  async function sign(
    { request, shown }: Waiting,
    picked: string | null | undefined,
  ): Promise<object> {
    const actor = shown.account ?? picked ?? '';
    const { permission } = keyring.identityOf(actor);
    const resolved = request.resolve(await request.fetchAbis(), { actor, permission });
    const link = {
      link_ch: `${relayUrl}/${DEVICE_CHANNEL}`,
      link_key: String(DEVICE_KEY.toPublic()),
      link_name: DEVICE_NAME,
      link_meta: JSON.stringify({ sameDevice: false }),
    };
    return {
      ...resolved.getCallback(await keyring.approve(resolved.transaction, actor))?.payload,
      ...(shown.kind === 'login' && link),
    };
  }

  relay.listen(DEVICE_CHANNEL, (data) => {
    const { ciphertext, from, nonce } = Serializer.decode({ data, type: SealedMessage });
    receive(unsealMessage(ciphertext, DEVICE_KEY, from, nonce));
  });

  return new Hono()
    .basePath('/sandbox/anchor/requests')
    .get('/', (c) =>
      c.json({ accounts: keyring.accounts(), requests: waiting().map(({ shown }) => shown) }),
    )
    .post('/', async (c) => {
      const { link } = await readBody(c, v.object({ link: v.string() }));
      return c.json(receive(link));
    })
    .post('/:id/approve', async (c) => {
      const { account } = await readBody(c, v.object({ account: v.nullish(v.string()) }));
      const id = c.req.param('id');
      const found = find(id);
      if (isForBroadcast(found.request)) {
        await signAndBroadcast(world, keyring, found.request, found.shown.account ?? '');
        inbox.delete(id);
      } else answer(id, await sign(found, account));
      return c.json({ ok: true });
    })
    .post('/:id/reject', (c) => {
      answer(find(c.req.param('id')).shown.id, { rejected: 'Rejected by the user' });
      return c.json({ ok: true });
    });
}
