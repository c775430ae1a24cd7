import { connectionOptions } from '@bananas/backend/database/tls';
import { expect, test } from 'vitest';
import { readDatabaseAddress } from './database-address';
import { nearestFunctionRegion } from './deploy/read-project';

const REF = 'abcdefghijklmnopqrst';
const POOLER = 'aws-0-eu-west-2.pooler.supabase.com';

test.each([5432, 6543])('a pooler string on port %i serves migrations and functions', (port) => {
  expect(
    readDatabaseAddress(` postgres://postgres.${REF}:pw@${POOLER}:${port}/postgres\n`),
  ).toMatchObject({
    projectRef: REF,
    forMigrations: `postgresql://postgres.${REF}:pw@${POOLER}:5432/postgres`,
    forFunctions: `postgresql://postgres.${REF}:pw@${POOLER}:6543/postgres`,
  });
});

test.each(['disable', 'require'])(
  'migrations verify the certificate despite sslmode=%s',
  (mode) => {
    const url = `postgres://postgres.${REF}:pw@${POOLER}:5432/postgres?sslmode=${mode}`;
    const { ssl } = connectionOptions(readDatabaseAddress(url).forMigrations, undefined);
    expect(ssl).toMatchObject({ rejectUnauthorized: true });
  },
);

test.each([
  ["p@ss/#?$'", "p@ss/#?$'"],
  ['p%40ss', 'p@ss'],
  ['Pe!l%23ab', 'Pe!l#ab'],
  ['100%', '100%'],
  ['%ff', '%ff'],
])('the password %s is read as %s, also from the saved string', (typed, password) => {
  const address = readDatabaseAddress(
    `postgresql://postgres:${typed}@db.${REF}.supabase.co:5432/postgres`,
  );
  expect(address).toMatchObject({ projectRef: REF, password });
  expect(readDatabaseAddress(address.url)).toEqual(address);
});

test.each([
  [
    `postgresql://postgres.${REF}:[YOUR-PASSWORD]@${POOLER}:5432/postgres`,
    'still has [YOUR-PASSWORD]',
  ],
  [`https://${REF}.supabase.co`, 'must be postgresql://'],
  [`postgresql://postgres.${REF}:hunter2@${POOLER}:99999/postgres`, 'has no valid host and port'],
  ['postgresql://postgres:hunter2@127.0.0.1/postgres', 'names no Supabase project'],
])('%s is refused with its cause', (text, cause) => {
  expect(() => readDatabaseAddress(text)).toThrow(cause);
});

test('functions run in the region of the database, or near it', () => {
  const regions = ['eu-west-2', 'us-east-2', 'eu-north-1', 'af-south-1'];
  expect(regions.map(nearestFunctionRegion)).toEqual([
    'eu-west-2',
    'us-east-1',
    'eu-central-1',
    undefined,
  ]);
});
