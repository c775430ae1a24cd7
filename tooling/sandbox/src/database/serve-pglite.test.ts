import { connect } from 'node:net';
import { openPostgres } from '@bananas/backend/database/open-postgres';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openServedPglite } from './open-pglite';

const inside = await openServedPglite({}, 'secret');
const outside = openPostgres(inside.url, 5);
await inside.query('create table counter as select 0::numeric as n');
afterAll(() => outside.close().then(() => inside.close()));

const read = async (db) => (await db.query('select n from counter'))[0].n;

test('transactions of this process and of several clients never mix', async () => {
  const add = (db, isUndone: boolean) =>
    db.transaction(async (tx) => {
      await tx.query('update counter set n = $1', [String((await read(tx)) + 1n)]);
      if (isUndone) await tx.query('select 1 / $1', [0]);
    });
  const tries = Array.from({ length: 60 }, (_, n) => add(n % 2 ? inside : outside, n % 3 === 0));
  const failures = (await Promise.allSettled(tries)).flatMap(({ reason }) => reason?.message ?? []);
  expect(failures).toEqual(Array(20).fill('division by zero'));
  expect([await read(inside), await read(outside)]).toEqual([40n, 40n]);
});

test('a value of several megabytes goes there and back', async () => {
  const text = 'é'.repeat(3_000_000);
  expect((await outside.query('select $1::text as text', [text]))[0].text === text).toBe(true);
});

test('a wrong password is refused', async () => {
  const stranger = openPostgres(inside.url.replace('secret', 'guess'));
  onTestFinished(() => stranger.close());
  await expect(read(stranger)).rejects.toThrow('password authentication failed');
});

test('a client that leaves inside a transaction changes nothing and holds nobody up', async () => {
  const before = await read(inside);
  const frame = (type: string, body: string) => {
    const bytes = Buffer.from(`${type}size${body}`);
    bytes.writeInt32BE(bytes.length - type.length, type.length);
    return bytes;
  };
  const socket = connect(Number(new URL(inside.url).port), '127.0.0.1');
  socket.write(frame('', '\0\u0003\0\0\0'));
  socket.write(frame('p', 'secret\0'));
  socket.write(frame('Q', 'begin; update counter set n = -1\0'));
  // Leaving the loop closes the socket.
  for await (const reply of socket) if (reply.includes('UPDATE 1')) break;
  expect(await read(inside)).toBe(before);
});
