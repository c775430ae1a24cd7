import { mediaSources } from '@bananas/domain/nfts/media';
import { expect, test } from 'vitest';
import { art } from './art';
import { CATALOGUE } from './catalogue';

test('every template has its own picture at the address that the site asks for', async () => {
  const pictures = new Set();
  for (const { cid } of CATALOGUE) {
    const [source] = mediaSources({ image: cid }, ['http://gateway.test']);
    const response = await art.request(source.url);
    expect(response.headers.get('content-type')).toBe('image/svg+xml');
    pictures.add(await response.text());
  }
  expect(pictures.size).toBe(15);
});

test('an unknown CID is not found', async () => {
  expect((await art.request(`/ipfs/Qm${'a'.repeat(44)}`)).status).toBe(404);
});
