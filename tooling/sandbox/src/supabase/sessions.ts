import { type Database, queryOne } from '@bananas/backend/database/database';
import { jwtVerify, SignJWT } from 'jose';
import * as v from 'valibot';
import { type Login, LOGINS } from './project';

const JWT_SECRET = new TextEncoder().encode('the sandbox signs its own access tokens');
const ACCESS_SECONDS = 3600;

export interface Session {
  id: string;
  refreshToken: string;
  login: Login;
}

interface SessionRow {
  id: string;
  email: string;
  refresh_token: string;
}

export async function createSessionTable(db: Database): Promise<void> {
  await db.query(`
    create table if not exists sandbox.sessions (
      id text primary key default gen_random_uuid(),
      email text not null,
      refresh_token text not null default gen_random_uuid()
    )`);
}

export async function openSession(db: Database, login: Login): Promise<Session> {
  const row = await queryOne<SessionRow>(
    db,
    'insert into sandbox.sessions (email) values ($1) returning *',
    [login.email],
  );
  return { id: row.id, refreshToken: row.refresh_token, login };
}

export async function findSession(
  db: Database,
  by: 'id' | 'refresh_token',
  value: string,
): Promise<Session | undefined> {
  const [row] = await db.query<SessionRow>(`select * from sandbox.sessions where ${by} = $1`, [
    value,
  ]);
  const login = LOGINS.find(({ email }) => email === row?.email);
  return row && login && { id: row.id, refreshToken: row.refresh_token, login };
}

/** `scope` is supabase-js's: this session, the user's other sessions, or by default all. */
export async function endSessions(db: Database, session: Session, scope?: string): Promise<void> {
  await db.query(
    'delete from sandbox.sessions where email = $1 and case when id = $2 then $3::bool else $4 end',
    [session.login.email, session.id, scope !== 'others', scope !== 'local'],
  );
}

export async function issueTokens({ id, refreshToken, login }: Session): Promise<object> {
  const expiresAt = Math.floor(Date.now() / 1000) + ACCESS_SECONDS;
  const claims = { sub: login.id, email: login.email, role: 'authenticated', session_id: id };
  return {
    access_token: await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
      .setAudience('authenticated')
      .setExpirationTime(expiresAt)
      .sign(JWT_SECRET),
    token_type: 'bearer',
    expires_in: ACCESS_SECONDS,
    expires_at: expiresAt,
    refresh_token: refreshToken,
  };
}

/** Undefined for a token that is malformed, forged or expired. */
export async function readSessionId(accessToken: string): Promise<string | undefined> {
  const verified = await jwtVerify(accessToken, JWT_SECRET).catch(() => undefined);
  const id = verified?.payload.session_id;
  return v.is(v.string(), id) ? id : undefined;
}
