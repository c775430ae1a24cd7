import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { MAINNET_TEMPLATES } from '@bananas/domain/template-ids';
import { expect, onTestFinished, test } from 'vitest';
import { blockId, blockReply, finishedBreed, SAVED } from '../test-support/finished-breed';
import { checkDraw } from './check-draw';

const chain = {
  hosts: ['http://node'],
  fetch: async (_url, { body }) => Response.json(blockReply(JSON.parse(body).block_num_or_id)),
};

async function failures(order, saved = SAVED) {
  const checks = await checkDraw(chain, MAINNET_TEMPLATES, order, order.proof, saved);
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
  const page = await readFile(new URL('../../../../docs/fairness.md', import.meta.url), 'utf8');
  await writeFile(join(cwd, 'repeat-draw.mjs'), /```js\n(.*?)```/s.exec(page)[1]);

  async function repeat(proof) {
    await writeFile(join(cwd, 'proof.json'), JSON.stringify(proof));
    const args = ['repeat-draw.mjs', 'proof.json', `http://127.0.0.1:${node.address().port}`];
    return (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
  }
  const { proof } = finishedBreed();
  expect(await repeat(proof)).toBe(`Roll ${proof.roll}, drawn 24 blocks after the payment\n`);
  await expect(repeat(finishedBreed({ blockId: 'ff'.repeat(32) }).proof)).rejects.toThrow(
    'The roll is',
  );
});
