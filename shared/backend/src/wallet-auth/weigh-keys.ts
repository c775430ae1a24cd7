import { type Account, getAccount } from '@bananas/clients/chain/get-account';
import type { Connection } from '@bananas/clients/connection';
import type { PublicKey } from '@wharfkit/antelope';

/** The chain's own `max_authority_depth`. */
const MAX_DEPTH = 6;
/** An authority can fan out to any number of accounts, and each is a call to a node. */
const MAX_ACCOUNTS = 20;

/** Whether these keys reach the threshold of one permission, following its account entries. */
export function keysSatisfy(
  chain: Connection,
  signer: Account,
  signedAs: string,
  keys: readonly PublicKey[],
): Promise<boolean> {
  const accounts = new Map<string, Account | undefined>([[signer.name, signer]]);
  async function accountOf(actor: string): Promise<Account | undefined> {
    if (!accounts.has(actor) && accounts.size < MAX_ACCOUNTS) {
      accounts.set(actor, await getAccount(chain, actor));
    }
    return accounts.get(actor);
  }

  // A level counts as unmet while it is being weighed, which ends cycles as the chain does.
  const verdicts = new Map<string, boolean>();
  async function satisfied(actor: string, permission: string, depth: number): Promise<boolean> {
    const level = `${actor}@${permission}`;
    const known = verdicts.get(level);
    if (known !== undefined || depth >= MAX_DEPTH) return known ?? false;
    verdicts.set(level, false);

    const authority = (await accountOf(actor))?.permissions.find(
      (each) => each.name === permission,
    );
    if (!authority) return false;
    let total = 0;
    for (const { key, weight } of authority.keys) {
      if (keys.some((signed) => signed.equals(key))) total += weight;
    }
    for (const { permission: entry, weight } of authority.accounts) {
      if (total >= authority.threshold) break;
      if (await satisfied(entry.actor, entry.permission, depth + 1)) total += weight;
    }
    verdicts.set(level, total >= authority.threshold);
    return total >= authority.threshold;
  }

  return satisfied(signer.name, signedAs, 0);
}
