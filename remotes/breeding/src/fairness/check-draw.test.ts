import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { commitTo, seedFor } from '@bananas/domain/orders/draw';
import { expect, onTestFinished, test } from 'vitest';
import {
  balanceBreed,
  PLAYER_SEED,
  blockId,
  blockReply,
  finishedBreed,
  SAVED,
} from '../test-support/finished-breed';
import { checkDraw } from './check-draw';

const chain = {
  hosts: ['http://node'],
  fetch: async (_url, { body }) => Response.json(blockReply(JSON.parse(body).block_num_or_id)),
};

async function failures(order, saved = SAVED) {
  const checks = await checkDraw(chain, order, order.proof, saved);
  return checks.filter(({ holds }) => !holds).map(({ claim }) => claim);
}

test('an honest draw passes every check', async () => {
  expect(await failures(finishedBreed())).toEqual([]);
});

test.each([
  ['another seed', { seed: '11'.repeat(32) }, /seed/],
  ['other parents', { terms: { ...SAVED.terms, rarityB: 'common' } }, /parents/],
  ['another transaction of the same block', { paymentTx: 'bb'.repeat(32) }, /payment/],
  ['a later block', { drawBlock: 125, blockId: blockId(125) }, /block 124/],
  ['a made-up block id', { blockId: 'ff'.repeat(32) }, /block 124/],
])('a draw that adds up, but from %s, fails', async (_, changes, claim) => {
  expect((await failures(finishedBreed(changes)))[0]).toMatch(claim);
});

test.each([{ rarity: 'common' }, { rarity: null }, { template_id: 898502 }])(
  'a result of %o that the roll does not give fails',
  async (result) => {
    expect(await failures({ ...finishedBreed(), ...result })).toEqual([
      expect.stringMatching(/result/),
    ]);
  },
);

const WORSE = {
  ...SAVED.rules,
  version: 2,
  chances: [{ rarity: 'mythic', rolls: 1, template_id: 898507 }],
};
const RULES_FAIL = expect.arrayContaining([expect.stringMatching(/fee and odds/)]);

test('a draw under later rules passes by its own odds, here and in a browser that saved nothing', async () => {
  const seed = seedFor('77'.repeat(32), WORSE);
  const order = finishedBreed({ rules: WORSE, salt: '77'.repeat(32), seed });
  expect(order.outcome).toBe('nothing');
  expect(await failures(order, { ...SAVED, rules: WORSE, commitment: commitTo(seed) })).toEqual([]);
  const checks = await checkDraw(chain, order, order.proof, undefined);
  expect(checks.filter(({ holds }) => !holds)).toEqual([]);
});

test('a draw of format 1, which has no salt and saved no rules, passes', async () => {
  expect(await failures(finishedBreed({ salt: null }), { ...SAVED, rules: undefined })).toEqual([]);
});

test.each([
  ['under the same commitment', { rules: WORSE }],
  ['as if it were of format 1', { rules: WORSE, salt: null }],
])('a draw with other odds %s fails, whatever the browser saved', async (_, changes) => {
  const order = finishedBreed(changes);
  expect(await failures(order)).toEqual(RULES_FAIL);
  expect(await failures(order, { ...SAVED, rules: undefined })).toEqual(RULES_FAIL);
  expect(await checkDraw(chain, order, order.proof, undefined)).toContainEqual(
    expect.objectContaining({ claim: expect.stringMatching(/fee and odds/), holds: false }),
  );
});

test('a draw from the balance holds only with the seed that this browser chose', async () => {
  const saved = { ...SAVED, payments: [], player_seed: PLAYER_SEED };
  const check = (order) => checkDraw(chain, order, order.balance_proof, saved);
  const failed = async (order) => (await check(order)).filter(({ holds }) => !holds);
  const honest = balanceBreed(PLAYER_SEED);
  expect(await failed(honest)).toEqual([]);
  expect(await failed(balanceBreed('00'.repeat(32)))).toMatchObject([
    { claim: 'The draw used the seed that your browser chose' },
    { claim: 'The same draw gives the same result' },
  ]);
  // A server cannot hide a result by leaving out its roll.
  const hidden = { ...honest.balance_proof, player_seed: null, roll: null };
  expect(await failed({ ...honest, balance_proof: hidden })).toHaveLength(1);
  expect((await check(balanceBreed(null))).at(-1)).toEqual({
    claim: 'Your refused payment would have drawn',
    found: `Roll ${honest.balance_proof.roll}: mythic`,
    holds: true,
  });
});

test('the script in the docs repeats a draw, and refuses an altered one', async () => {
  const node = createServer((request, response) => {
    void json(request).then((body) =>
      response.end(JSON.stringify(blockReply(body.block_num_or_id))),
    );
  });
  await once(node.listen(0, '127.0.0.1'), 'listening');
  const cwd = await mkdtemp(join(tmpdir(), 'bananas-draw-'));
  onTestFinished(async () => {
    node.close();
    await rm(cwd, { recursive: true });
  });
  const page = await readFile(
    new URL('../../../../docs/reference/fair-draws.md', import.meta.url),
    'utf8',
  );
  await writeFile(join(cwd, 'repeat-draw.mjs'), /```js\n(.*?)```/s.exec(page)[1]);

  async function repeat(proof) {
    await writeFile(join(cwd, 'proof.json'), JSON.stringify(proof));
    const args = ['repeat-draw.mjs', 'proof.json', `http://127.0.0.1:${node.address().port}`];
    return (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
  }
  const { proof } = finishedBreed();
  expect(await repeat(proof)).toBe(
    `Roll ${proof.roll} gives mythic, drawn 24 blocks after the payment\n`,
  );
  await expect(repeat({ ...proof, rules: WORSE })).rejects.toThrow('for other rules');
  await expect(repeat(finishedBreed({ blockId: 'ff'.repeat(32) }).proof)).rejects.toThrow(
    'The roll is',
  );

  const paid = balanceBreed(PLAYER_SEED).balance_proof;
  const said = `Roll ${paid.roll} gives mythic, drawn with the player's seed\n`;
  expect(await repeat(paid)).toBe(said);
  expect(await repeat({ ...paid, roll: null })).toBe(said);
  await expect(repeat({ ...paid, player_seed: '00'.repeat(32) })).rejects.toThrow('The roll is');
});
