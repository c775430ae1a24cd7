const KEYS = ['walletProvider', 'walletAccount', 'walletLinkedEmail', 'walletSession'] as const;
const TOKEN_PREFIX = 'walletToken:';
type Key = (typeof KEYS)[number] | `${typeof TOKEN_PREFIX}${string}`;

/** What the browser would not store (storage is off or full) lasts as long as the page. */
const unstored = new Map<string, string>();

export function readStored(key: Key): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function writeStored(key: Key, value: string | null): void {
  unstored.delete(key);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== null) unstored.set(key, value);
  }
}

/** Tokens go too: the next person at this browser must not be able to play as the last. */
export function clearStored(): void {
  const account = readStored('walletAccount');
  if (account) writeStored(`${TOKEN_PREFIX}${account}`, null);
  for (const key of KEYS) writeStored(key, null);
}

export function readToken(account: string): string | undefined {
  const [expiresAt, token] = readStored(`${TOKEN_PREFIX}${account}`)?.split(' ') ?? [];
  return Number(expiresAt) > Date.now() ? token : undefined;
}

export function hasExpiredToken(account: string): boolean {
  return readStored(`${TOKEN_PREFIX}${account}`) !== null && readToken(account) === undefined;
}

export function writeToken(account: string, held: { token: string; expires_at: number }): void {
  writeStored(`${TOKEN_PREFIX}${account}`, `${held.expires_at} ${held.token}`);
}
