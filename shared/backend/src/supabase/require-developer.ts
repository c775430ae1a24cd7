import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { serviceClient, unavailable } from './service-client';

const REFUSED: readonly unknown[] = [400, 401, 403, 404];

/** Anyone may be able to sign up under any address, so only a confirmed one counts. */
export async function requireDeveloper(request: Request, deps: Deps): Promise<void> {
  const signIn = new Refusal(401, 'sign_in_required', 'Sign in as the developer first.');
  const token = /^bearer (\S+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  if (!token) throw signIn;

  const { data, error } = await serviceClient(deps).auth.getUser(token);
  if (error) throw REFUSED.includes(error.status) ? signIn : unavailable('auth');
  const { email, email_confirmed_at } = data.user;
  if (!email_confirmed_at || email?.toLowerCase() !== deps.settings.DEVELOPER_EMAIL) {
    throw new Refusal(403, 'not_developer', 'Only the developer may do this.');
  }
}
