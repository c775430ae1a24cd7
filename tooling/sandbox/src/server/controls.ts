import { errorCode, errorMessage, errorStatus } from '@bananas/domain/errors';
import { Hono } from 'hono';
import * as v from 'valibot';
import { DEMO_ACCOUNTS } from '../demo/demo-accounts';
import { LOGINS } from '../supabase/project';
import type { World } from '../world/world';
import { readBody } from './read-body';

const ClockRequest = v.strictObject(
  {
    advance: v.optional(
      v.pipe(v.number('must be a number of seconds'), v.minValue(0, 'must not be negative')),
    ),
    frozen: v.optional(v.boolean('must be true or false')),
  },
  'must be left out: the clock takes advance and frozen',
);

const FaultsRequest = v.record(v.string(), v.boolean('must be true or false'));

/** The calls behind the `/sandbox` page. */
export function createControls(world: World): Hono {
  const { clock, faults } = world;
  // In whole seconds, as the backend counts.
  const now = (): string => new Date(Math.floor(clock.game() / 1000) * 1000).toISOString();
  const time = (): object => ({ now: now(), frozen: clock.frozen });

  return new Hono()
    .get('/state', (c) =>
      c.json({
        ...time(),
        faults: faults.list(),
        node_requests: world.nodeRequests,
        accounts: world.accounts().map((account) => ({
          ...account,
          about: DEMO_ACCOUNTS.find(({ name }) => name === account.name)?.about,
        })),
        logins: LOGINS.map(({ role, email, password }) => ({ role, email, password })),
      }),
    )
    .post('/accounts', async (c) => c.json(world.createAccount(await readBody(c, v.unknown()))))
    .post('/clock', async (c) => {
      const { advance, frozen } = await readBody(c, ClockRequest);
      if (frozen !== undefined) clock.freeze(frozen);
      if (advance !== undefined) clock.advance(advance);
      return c.json(time());
    })
    .post('/faults', async (c) => {
      faults.set(await readBody(c, FaultsRequest));
      return c.json({ faults: faults.list() });
    })
    .onError((error) =>
      Response.json(
        { error: errorMessage(error), code: errorCode(error) ?? 'internal_error' },
        { status: errorStatus(error) ?? (errorCode(error) ? 400 : 500) },
      ),
    );
}
