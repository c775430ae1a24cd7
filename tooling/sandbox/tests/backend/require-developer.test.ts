import { ANON_KEY, DEVELOPER, ORDINARY_USER } from '../../src/supabase/project';
import { expect, test } from 'vitest';
import { refusal } from '../../src/test-support/player-actions';
import { createOperatedGame } from '../../src/test-support/operated-game';

test("nobody else's token, and no header, opens the operator's functions", async () => {
  const game = await createOperatedGame();
  const claimed = { 'x-user-email': DEVELOPER.email };
  const ordinary = await game.signIn(ORDINARY_USER);
  const pause = { action: 'set_controls', mints_paused: true };

  for (const [name, body] of [
    ['admin?users=1'],
    ['logs?list=50'],
    ['logs?path=a.json'],
    ['admin', pause],
  ] as const) {
    const ask = (headers: object) => game.call(name, body, { ...claimed, ...headers });
    expect(await ask({})).toMatchObject(refusal(401, 'sign_in_required'));
    expect(await ask({ authorization: `Bearer ${ANON_KEY}` })).toMatchObject(
      refusal(401, 'sign_in_required'),
    );
    expect(await ask(ordinary)).toMatchObject(refusal(403, 'not_developer'));
  }
  expect(await game.view('controls')).toMatchObject({ mints_paused: false });
});

test('the email must be confirmed, in any case, and an outage is not a refusal', async () => {
  let reply: Response | undefined;
  const game = await createOperatedGame({ standIn: () => reply });
  const ask = (answer: Response) => {
    reply = answer;
    return game.asDeveloper('admin?view=controls');
  };
  const user = { id: DEVELOPER.id, email: DEVELOPER.email.toUpperCase() };

  expect(await ask(Response.json({ ...user, email_confirmed_at: '2030-01-01' }))).toMatchObject({
    status: 200,
  });
  expect(await ask(Response.json(user))).toMatchObject(refusal(403, 'not_developer'));
  expect(await ask(new Response('', { status: 503 }))).toMatchObject(
    refusal(503, 'auth_unavailable'),
  );
});
