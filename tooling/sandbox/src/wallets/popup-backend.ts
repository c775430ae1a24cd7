import { readFile } from 'node:fs/promises';
import { Serializer, Transaction } from '@wharfkit/antelope';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import * as v from 'valibot';
import { readBody } from '../server/read-body';
import type { Keyring } from './keyring';

export const Named = v.object({ account: v.string() });
export const Signing = v.object({
  transaction: v.pipe(
    v.array(v.number()),
    v.transform((data) => Serializer.decode({ data: Uint8Array.from(data), type: Transaction })),
  ),
});

export async function popupFile(name: string): Promise<Response> {
  const text = await readFile(new URL(`popup/${name}`, import.meta.url), 'utf8');
  return new Response(text, { headers: { 'content-type': getMimeType(name) ?? 'text/plain' } });
}

/** The files and calls that the Cloud Wallet's window and Wombat's have in common. */
export function createPopupBackend(keyring: Keyring): Hono {
  return new Hono()
    .get('/popup.css', () => popupFile('popup.css'))
    .get('/request-views.js', () => popupFile('request-views.js'))
    .get('/accounts', (c) => c.json({ accounts: keyring.accounts() }))
    .post('/review', async (c) => c.json(keyring.review((await readBody(c, Signing)).transaction)));
}
