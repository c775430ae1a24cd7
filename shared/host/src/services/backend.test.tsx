import { expect, test } from 'vitest';
import { callFunction, type AnswerSchema } from './backend';
import { createTestHost } from '../test-support/test-host';

const Count: AnswerSchema<number> = {
  '~standard': {
    validate: (json) =>
      typeof json === 'string' ? { value: Number(json) } : { issues: [{ message: 'not text' }] },
  },
};

function answerWith(json: unknown) {
  createTestHost({ functions: { count: () => json } });
  return callFunction('count', { answer: Count });
}

test('gives the answer as its schema parsed it', async () => {
  expect(await answerWith('12')).toBe(12);
});

test('refuses an answer that does not fit', async () => {
  const error = { code: 'bad_answer', message: 'Unexpected response' };
  await expect(answerWith({})).rejects.toMatchObject(error);
});

test("takes a call's name, proof and answer from its contract", async () => {
  const host = createTestHost({ functions: { count: ({ body }) => body?.of } });
  const call = { name: 'count', auth: 'wallet', payload: Count, answer: Count } as const;
  const { signal } = new AbortController();
  expect(await callFunction(call, { of: '12' }, { signal })).toBe(12);
  expect(host.calls).toEqual([{ name: 'count', auth: 'wallet', body: { of: '12' }, signal }]);
});
