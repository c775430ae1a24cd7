import { Serializer } from '@wharfkit/antelope';
import { Hono } from 'hono';
import { COSIGNER } from '../chain/system-accounts';
import { readBody } from '../server/read-body';
import type { Keyring } from './keyring';
import { createPopupBackend, Named, popupFile, Signing } from './popup-backend';

/** The popup at the two addresses that the Cloud Wallet plugin opens, and the calls behind it. */
export function createCloudWallet(keyring: Keyring, tampers: () => boolean): Hono {
  return new Hono()
    .basePath('/cloud-wallet')
    .route('/', createPopupBackend(keyring))
    .on('GET', ['/login', '/signing/'], () => popupFile('popup.html'))
    .get('/popup.js', () => popupFile('popup.js'))
    .post('/login', async (c) => {
      const { account } = await readBody(c, Named);
      const { permission, publicKey } = keyring.identityOf(account);
      return c.json({ verified: true, userAccount: account, permission, pubKeys: [publicKey] });
    })
    .post('/sign', async (c) => {
      const { transaction: asked } = await readBody(c, Signing);
      const { account } = keyring.review(asked);
      const extra = tampers() ? [keyring.payWax(account, COSIGNER, '1.00000000 WAX')] : [];
      const { transaction, signature } = keyring.cosign(asked, extra);
      return c.json({
        type: 'TX_SIGNED',
        verified: true,
        signatures: await keyring.approve(transaction, account, [signature]),
        serializedTransaction: [...Serializer.encode({ object: transaction }).array],
      });
    });
}
