import * as v from 'valibot';
import { expect, test } from 'vitest';
import { loggedConnection } from './logged-connection';
import { request } from './request';

const status = (code: number) => async () => new Response('', { status: code });

test.each([
  ['is not working just now', 'HTTP 503', status(503)],
  ['is busy', 'HTTP 429', status(429)],
  ['is taking too long', 'HTTP 408', status(408)],
  ['is not working just now', 'Unexpected reply', async () => Response.json({})],
  ['cannot be reached', 'http://host.test', () => Promise.reject(new TypeError('Failed to fetch'))],
])('a visitor reads "%s", and the log has "%s"', async (sentence, raw, fetch) => {
  const logged = [];
  const log = { record: ({ message }) => logged.push(message) };
  const index = { ...loggedConnection('index', ['http://host.test'], log), fetch, retries: 0 };
  await expect(request(index, { path: '/assets', answer: v.array(v.string()) })).rejects.toThrow(
    new RegExp(`^The NFT index ${sentence}\\. [A-Za-z ]+\\.$`),
  );
  expect(logged).toEqual([expect.stringContaining(raw)]);
});
