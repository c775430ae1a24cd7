import { readFile } from 'node:fs/promises';
import { Serializer, Transaction } from '@wharfkit/antelope';
import { Hono } from 'hono';
import * as v from 'valibot';
import { COSIGNER } from '../chain/system-accounts';
import type { Keyring } from './keyring';
import { readBody } from '../server/read-body';

const Signing = v.object({
  transaction: v.pipe(
    v.array(v.number()),
    v.transform((data) => Serializer.decode({ data: Uint8Array.from(data), type: Transaction })),
  ),
});

async function popupFile(name: string, type: string): Promise<Response> {
  const text = await readFile(new URL(`popup/${name}`, import.meta.url), 'utf8');
  return new Response(text, { headers: { 'content-type': `${type}; charset=utf-8` } });
}

/** The popup at the two addresses that the Cloud Wallet plugin opens, and the calls behind it. */
export function createCloudWallet(keyring: Keyring, tampers: () => boolean): Hono {
  return new Hono()
    .basePath('/cloud-wallet')
    .on('GET', ['/login', '/signing/'], () => popupFile('popup.html', 'text/html'))
    .get('/popup.css', () => popupFile('popup.css', 'text/css'))
    .get('/popup.js', () => popupFile('popup.js', 'text/javascript'))
    .get('/accounts', (c) => c.json({ accounts: keyring.accounts() }))
    .post('/login', async (c) => {
      const { account } = await readBody(c, v.object({ account: v.string() }));
      const pubKeys = [String(keyring.keyOf(account).toPublic())];
      return c.json({ verified: true, userAccount: account, pubKeys });
    })
    .post('/review', async (c) => {
      const { transaction } = await readBody(c, Signing);
      return c.json(keyring.review(transaction));
    })
    .post('/sign', async (c) => {
      const { transaction: asked } = await readBody(c, Signing);
      const { account } = keyring.review(asked);
      const extra = tampers() ? [keyring.payWax(account, COSIGNER, '1.00000000 WAX')] : [];
      const { transaction, signature } = keyring.cosign(asked, extra);
      return c.json({
        type: 'TX_SIGNED',
        verified: true,
        signatures: [...keyring.sign(transaction, account), signature],
        serializedTransaction: [...Serializer.encode({ object: transaction }).array],
      });
    });
}
