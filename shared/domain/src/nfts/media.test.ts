import { expect, test } from 'vitest';
import { mediaSources } from './media';

const GATEWAYS = ['https://one.test', 'https://two.test'];
const V0 = `Qm${'a'.repeat(44)}`;
const V1 = `bafy${'b'.repeat(55)}`;

const urlsOf = (image) => [...new Set(mediaSources({ image }, GATEWAYS).map(({ url }) => url))];

test.each([
  [V0, V0],
  [V1, V1],
  [`${V0}/art/1.png`, `${V0}/art/1.png`],
  [`ipfs://${V0}`, V0],
  [`ipfs://ipfs/${V1}/1.png`, `${V1}/1.png`],
  [`http://old-gateway.test/ipfs/${V0}`, V0],
  [` ${V0}\n`, V0],
  [`"${V0}/"\u200B`, V0],
  [`ipfs/${V0}`, V0],
  [`/ipfs/${V0}`, V0],
  [`ipfs:${V0}`, V0],
  [`IPFS://${V0}`, V0],
  [`dweb:/ipfs/${V1}`, V1],
  [`old-gateway.test/ipfs/${V0}`, V0],
  [`//old-gateway.test:8080/api/ipfs/${V0}`, V0],
  [`http://${V1}.ipfs.old-gateway.test/art/1.png`, `${V1}/art/1.png`],
  [`${V0}?filename=king.png`, V0],
  [`${V0}/King #1.png`, `${V0}/King %231.png`],
  [V1.toUpperCase(), V1.toUpperCase()],
  [`zdj7W${'a'.repeat(44)}`, `zdj7W${'a'.repeat(44)}`],
  [`k2jmt${'a'.repeat(51)}`, `k2jmt${'a'.repeat(51)}`],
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

test('a video comes after the picture, and then each is tried as the other', () => {
  expect(mediaSources({ image: V0, video: V1 }, ['https://one.test'])).toEqual([
    { kind: 'image', url: `https://one.test/ipfs/${V0}` },
    { kind: 'video', url: `https://one.test/ipfs/${V1}` },
    { kind: 'video', url: `https://one.test/ipfs/${V0}` },
    { kind: 'image', url: `https://one.test/ipfs/${V1}` },
  ]);
});

test('a file that is named as a video is never tried as a picture', () => {
  const sources = mediaSources({ image: `${V0}/king.MP4` }, GATEWAYS);
  expect(sources.map(({ kind }) => kind)).toEqual(['video', 'video']);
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
  `${V0}/.\t./config.json`,
  'banana',
])('%j is never fetched', (image) => expect(urlsOf(image)).toEqual([]));
