import type { Context } from 'hono';
import { ANON_KEY, PUBLISHABLE_KEY, SECRET_KEY, SERVICE_ROLE_KEY } from './project';

const KEYS: readonly unknown[] = [PUBLISHABLE_KEY, SECRET_KEY, ANON_KEY, SERVICE_ROLE_KEY];

export function isApiKey(key: string | undefined): boolean {
  return KEYS.includes(key);
}

/** A legacy key is a token in itself. A secret key is none, and counts only as `apikey`. */
export function isServiceRole({ req }: Context): boolean {
  const bearer = req.header('Authorization');
  if (bearer === `Bearer ${SERVICE_ROLE_KEY}`) return true;
  return req.header('apikey') === SECRET_KEY && (!bearer || bearer === `Bearer ${SECRET_KEY}`);
}
