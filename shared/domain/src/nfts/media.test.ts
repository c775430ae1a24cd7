import { expect, test } from 'vitest';
import { mediaSources } from './media';

const GATEWAYS = ['https://one.test', 'https://two.test'];
const V0 = `Qm${'a'.repeat(44)}`;
const V1 = `bafy${'b'.repeat(55)}`;

const urlsOf = (image) => mediaSources({ image }, GATEWAYS).map(({ url }) => url);

test.each([
  [V0, V0],
  [V1, V1],
  [`${V0}/art/1.png`, `${V0}/art/1.png`],
  [`ipfs://${V0}`, V0],
  [`ipfs://ipfs/${V1}/1.png`, `${V1}/1.png`],
  [`http://old-gateway.test/ipfs/${V0}`, V0],
  [` ${V0}\n`, V0],
])('%j is asked of each gateway in turn', (image, path) => {
  expect(urlsOf(image)).toEqual([`https://one.test/ipfs/${path}`, `https://two.test/ipfs/${path}`]);
});

test('an https address is used as it is', () => {
  expect(urlsOf('https://art.test/1.png')).toEqual(['https://art.test/1.png']);
});

test("another gateway's address is tried after the site's own gateways", () => {
  const theirs = `https://pinned.test/ipfs/${V0}?size=2`;
  expect(urlsOf(theirs)).toEqual([
    `https://one.test/ipfs/${V0}`,
    `https://two.test/ipfs/${V0}`,
    theirs,
  ]);
});

test('a video comes after the picture', () => {
  expect(mediaSources({ image: V0, video: V1 }, ['https://one.test'])).toEqual([
    { kind: 'image', url: `https://one.test/ipfs/${V0}` },
    { kind: 'video', url: `https://one.test/ipfs/${V1}` },
  ]);
});

test.each([
  undefined,
  '',
  'javascript:alert(1)',
  `javascript:alert(1)//ipfs/${V0}`,
  'data:text/html,<b>',
  '//art.test/1.png',
  '../config.json',
  `${V0}/../../config.json`,
  `${V0}/%2e%2E/%2e./config.json`,
  'banana',
])('%j is never fetched', (image) => expect(urlsOf(image)).toEqual([]));
