import { expect, test } from 'vitest';
import { callFunction, type AnswerSchema } from './backend';
import { createTestHost } from './test-support/test-host';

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
