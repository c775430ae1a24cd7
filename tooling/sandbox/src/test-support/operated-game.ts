import { createSupabase } from '../supabase/supabase';
import { ANON_KEY, DEVELOPER, type Login, supabaseEnv } from '../supabase/project';
import type { Env } from '@bananas/backend/deps/settings';
import type { ServerCode } from '@bananas/backend/features/server-code';
import { emptyDatabase } from './test-database';
import { createTestGame, TEST_ENV } from './test-game';

interface Options {
  env?: Env;
  code?: (found: ServerCode) => ServerCode;
  /** Answers in Supabase's place, unless it gives undefined. */
  standIn?: (url: URL) => Response | undefined;
}

/** A test game with the sandbox's Supabase auth and storage, and the developer signed in. */
export async function createOperatedGame({ env, code, standIn }: Options = {}) {
  const db = await emptyDatabase();
  const supabase = await createSupabase(db);
  const game = await createTestGame({
    db,
    code,
    env: { ...supabaseEnv(TEST_ENV.SUPABASE_URL), ...env },
    intercept: async (request, next) => {
      const url = new URL(request.url);
      if (url.pathname === '/remotes.json') return standIn?.(url) ?? Response.json({ remotes: [] });
      if (!/^\/(auth|storage)\//.test(url.pathname)) return next();
      return standIn?.(url) ?? supabase.fetch(request);
    },
  });

  async function signIn({ email, password }: Login) {
    const reply = await supabase.request('/auth/v1/token?grant_type=password', {
      method: 'POST',
      headers: { apikey: ANON_KEY },
      body: JSON.stringify({ email, password }),
    });
    return { authorization: `Bearer ${(await reply.json()).access_token}` };
  }

  const developer = await signIn(DEVELOPER);
  const asDeveloper = (name: string, body?: object) => game.call(name, body, developer);
  const view = async (query: string) => (await asDeveloper(`admin?view=${query}`)).body;
  return { ...game, signIn, asDeveloper, view };
}
