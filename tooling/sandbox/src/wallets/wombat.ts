import { Hono } from 'hono';
import * as v from 'valibot';
import { readBody } from '../server/read-body';
import type { Keyring } from './keyring';
import { createPopupBackend, Named, popupFile, Signing } from './popup-backend';

const SigningAs = v.object({ ...Signing.entries, ...Named.entries });

/** The script that stands in for the browser extension, and the calls behind it. */
export function createWombat(keyring: Keyring, isMissing: () => boolean): Hono {
  return new Hono()
    .basePath('/wombat')
    .route('/', createPopupBackend(keyring))
    .get('/wombat.js', (c) =>
      isMissing() ? c.body('', 200, { 'content-type': 'text/javascript' }) : popupFile('wombat.js'),
    )
    .post('/identity', async (c) => c.json(keyring.identityOf((await readBody(c, Named)).account)))
    .post('/sign', async (c) => {
      const { transaction, account } = await readBody(c, SigningAs);
      return c.json({ signatures: await keyring.approve(transaction, account) });
    });
}
