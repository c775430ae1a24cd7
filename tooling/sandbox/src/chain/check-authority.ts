import type { Account, Permission } from './accounts';
import type { PackedAction, PermissionLevel } from './actions';
import { NodeError } from './node-error';

type Accounts = ReadonlyMap<string, Account>;

const MAX_AUTHORITY_DEPTH = 6;

function findPermission(accounts: Accounts, level: PermissionLevel): Permission | undefined {
  const permissions = accounts.get(level.actor)?.permissions;
  return permissions?.find(({ perm_name }) => perm_name === level.permission);
}

/** An action needs the permission that is linked to it (`active` if none is), or one above that. */
function checkLink(accounts: Accounts, action: PackedAction, level: PermissionLevel): void {
  const { actor } = level;
  const linkedTo = (name: string | undefined): Permission | undefined =>
    accounts
      .get(actor)
      ?.permissions.find(({ linked_actions }) =>
        linked_actions.some((link) => link.account === action.account && link.action === name),
      );
  const linked = linkedTo(action.name) ?? linkedTo(undefined);
  const least = { actor, permission: linked?.perm_name ?? 'active' };
  for (let permission = least.permission; permission;) {
    if (permission === level.permission) return;
    permission = findPermission(accounts, { actor, permission })?.parent ?? '';
  }
  throw new NodeError(
    'irrelevant_auth_exception',
    `action declares irrelevant authority '${JSON.stringify(level)}'; minimum authority is ${JSON.stringify(least)}`,
  );
}

/** Throws unless `keys` satisfy every authorization that the actions declare, with none to spare. */
export function checkAuthority(accounts: Accounts, actions: PackedAction[], keys: string[]): void {
  const unused = new Set(keys);
  if (unused.size < keys.length) {
    const detail = 'transaction includes more than one signature signed using the same key';
    throw new NodeError('tx_duplicate_sig', detail);
  }

  /** The keys that meet a permission. A node takes the heaviest first, and stops at the threshold. */
  function keysUsed(level: PermissionLevel, depth: number): string[] | undefined {
    const authority = findPermission(accounts, level)?.required_auth;
    if (!authority || depth >= MAX_AUTHORITY_DEPTH) return undefined;
    const entries = [...authority.keys, ...authority.accounts];
    const used: string[] = [];
    let total = 0;
    for (const entry of entries.toSorted((a, b) => b.weight - a.weight)) {
      const met =
        'key' in entry
          ? keys.includes(entry.key) && [entry.key]
          : keysUsed(entry.permission, depth + 1);
      if (!met) continue;
      used.push(...met);
      total += entry.weight;
      if (total >= authority.threshold) return used;
    }
    return undefined;
  }

  for (const action of actions) {
    for (const level of action.authorization) {
      const declared = JSON.stringify(level);
      if (!findPermission(accounts, level)) {
        const detail = `action's authorizations include a non-existent permission: ${declared}`;
        throw new NodeError('transaction_exception', detail);
      }
      checkLink(accounts, action, level);
      const used = keysUsed(level, 0);
      if (!used) {
        const detail = `transaction declares authority '${declared}', but does not have signatures for it.`;
        throw new NodeError('unsatisfied_authorization', detail);
      }
      for (const key of used) unused.delete(key);
    }
  }
  if (unused.size > 0) {
    const detail = `transaction bears irrelevant signatures from these keys: ${JSON.stringify([...unused])}`;
    throw new NodeError('tx_irrelevant_sig', detail);
  }
}
