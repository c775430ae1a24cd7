import { DAY_SECONDS } from '@bananas/domain/time';
import { jwtVerify, SignJWT } from 'jose';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';

const TOKEN_LIFE_MS = 7 * DAY_SECONDS * 1000;

function secret({ settings }: Deps): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(settings.WALLET_TOKEN_SECRET);
}

function audience({ settings }: Deps): string {
  return `${settings.SITE_ORIGIN}#${settings.CHAIN_ID}`;
}

export async function issueToken(
  deps: Deps,
  account: string,
): Promise<{ token: string; expires_at: string }> {
  const expiry = new Date(deps.clock.real() + TOKEN_LIFE_MS);
  const token = await new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(account)
    .setAudience(audience(deps))
    .setExpirationTime(expiry)
    .sign(secret(deps));
  return { token, expires_at: expiry.toISOString() };
}

/** Refuses a payload that names another account than the caller's. */
export function requireSameAccount(account: string, named: string | undefined): void {
  if (named === undefined || named === account) return;
  throw new Refusal(403, 'wrong_account', `You are signed in as ${account}, not as ${named}.`);
}

/** The rate limit and the handler both ask who is calling. */
const callers = new WeakMap<Request, string>();

/** Importing a key takes longer than checking a token with it. */
const keys = new WeakMap<Deps['settings'], Promise<CryptoKey>>();

function verifyingKey(deps: Deps): Promise<CryptoKey> {
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key =
    keys.get(deps.settings) ??
    crypto.subtle.importKey('raw', secret(deps), hmac, false, ['verify']);
  keys.set(deps.settings, key);
  return key;
}

async function verifyToken(token: string, deps: Deps): Promise<string | undefined> {
  const verified = await jwtVerify(token, await verifyingKey(deps), {
    algorithms: ['HS256'],
    audience: audience(deps),
    currentDate: new Date(deps.clock.real()),
  }).catch(() => undefined);
  return verified?.payload.sub;
}

/** The caller's account. */
export async function requireWallet(request: Request, deps: Deps): Promise<string> {
  const token = request.headers.get('x-wallet-token');
  if (!token) throw new Refusal(401, 'token_missing', 'Connect a wallet first');

  const account = callers.get(request) ?? (await verifyToken(token, deps));
  if (!account) {
    throw new Refusal(
      401,
      'token_invalid',
      'Your sign-in has run out. Sign with your wallet again.',
    );
  }
  callers.set(request, account);

  return account;
}
