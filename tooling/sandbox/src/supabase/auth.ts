import type { Database } from '@bananas/backend/database/database';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as v from 'valibot';
import { isApiKey, isServiceRole } from './api-keys';
import { type Login, LOGINS } from './project';
import {
  createSessionTable,
  endSessions,
  findSession,
  issueTokens,
  openSession,
  readSessionId,
  type Session,
} from './sessions';

const CREATED_AT = '2025-01-01T00:00:00Z';
const USERS_PER_PAGE = 50;

const Text = v.fallback(v.string(), '');
const Credentials = v.object({ email: Text, password: Text, refresh_token: Text });

export async function createAuth(db: Database): Promise<Hono> {
  await createSessionTable(db);

  async function grant(c: Context): Promise<Session> {
    const body = v.safeParse(Credentials, await c.req.json().catch(() => undefined));
    if (!body.success) refuse(400, 'bad_json', 'Could not parse request body as JSON');
    const { email, password, refresh_token } = body.output;

    switch (c.req.query('grant_type')) {
      case 'password': {
        const login = LOGINS.find((each) => each.email === email.toLowerCase());
        if (login?.password === password) return openSession(db, login);
        return refuse(400, 'invalid_credentials', 'Invalid login credentials');
      }
      case 'refresh_token':
        return (
          (await findSession(db, 'refresh_token', refresh_token)) ??
          refuse(400, 'refresh_token_not_found', 'Invalid Refresh Token: Refresh Token Not Found')
        );
      default:
        return refuse(400, 'invalid_credentials', 'unsupported_grant_type');
    }
  }

  async function callersSession(c: Context): Promise<Session> {
    const id =
      (await readSessionId(bearerToken(c))) ??
      refuse(403, 'bad_jwt', 'invalid JWT: unable to parse or verify signature');
    return (
      (await findSession(db, 'id', id)) ??
      refuse(403, 'session_not_found', 'Session from session_id claim in JWT does not exist')
    );
  }

  return new Hono()
    .use(async (c, next) => {
      const key = c.req.header('apikey');
      if (isApiKey(key)) return next();
      return c.json({ message: key ? 'Invalid API key' : 'No API key found in request' }, 401);
    })
    .get('/settings', (c) => c.json({ external: { email: true }, disable_signup: true }))
    .post('/token', async (c) => {
      const session = await grant(c);
      return c.json({ ...(await issueTokens(session)), user: describeUser(session.login) });
    })
    .get('/user', async (c) => c.json(describeUser((await callersSession(c)).login)))
    .post('/logout', async (c) => {
      await endSessions(db, await callersSession(c), c.req.query('scope'));
      return c.body(null, 204);
    })
    .get('/admin/users', (c) => {
      if (!isServiceRole(c)) refuse(403, 'not_admin', 'User not allowed');
      return listUsers(c);
    });
}

function listUsers(c: Context): Response {
  const page = Number(c.req.query('page')) || 1;
  const size = Number(c.req.query('per_page')) || USERS_PER_PAGE;
  const last = Math.ceil(LOGINS.length / size);
  const link = (to: number, rel: string): string =>
    `</admin/users?page=${to}&per_page=${size}>; rel="${rel}"`;

  const users = LOGINS.slice((page - 1) * size, page * size).map(describeUser);
  return c.json({ users, aud: 'authenticated' }, 200, {
    'X-Total-Count': String(LOGINS.length),
    Link: [...(page < last ? [link(page + 1, 'next')] : []), link(last, 'last')].join(', '),
  });
}

function describeUser({ id, email, name }: Login): object {
  return {
    id,
    email,
    aud: 'authenticated',
    role: 'authenticated',
    app_metadata: { provider: 'email', providers: ['email'] },
    user_metadata: { full_name: name },
    email_confirmed_at: CREATED_AT,
    created_at: CREATED_AT,
    is_anonymous: false,
  };
}

function bearerToken(c: Context): string {
  return (
    /^bearer (\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ??
    refuse(401, 'no_authorization', 'This endpoint requires a Bearer token')
  );
}

function refuse(status: 400 | 401 | 403, code: string, msg: string): never {
  const res = Response.json({ code: status, error_code: code, msg }, { status });
  throw new HTTPException(status, { res });
}
