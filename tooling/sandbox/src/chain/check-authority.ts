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
  const linked = accounts
    .get(actor)
    ?.permissions.find(({ linked_actions }) =>
      linked_actions.some((link) => link.account === action.account && link.action === action.name),
    );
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

  function isSatisfied(level: PermissionLevel, depth: number): boolean {
    const authority = findPermission(accounts, level)?.required_auth;
    if (!authority || depth > MAX_AUTHORITY_DEPTH) return false;
    const signed = authority.keys.filter(({ key }) => keys.includes(key));
    for (const { key } of signed) unused.delete(key);
    const met = authority.accounts.filter(({ permission }) => isSatisfied(permission, depth + 1));
    return [...signed, ...met].reduce((sum, { weight }) => sum + weight, 0) >= authority.threshold;
  }

  for (const action of actions) {
    for (const level of action.authorization) {
      const declared = JSON.stringify(level);
      if (!findPermission(accounts, level)) {
        const detail = `action's authorizations include a non-existent permission: ${declared}`;
        throw new NodeError('transaction_exception', detail);
      }
      checkLink(accounts, action, level);
      if (!isSatisfied(level, 0)) {
        const detail = `transaction declares authority '${declared}', but does not have signatures for it.`;
        throw new NodeError('unsatisfied_authorization', detail);
      }
    }
  }
  if (unused.size > 0) {
    const detail = `transaction bears irrelevant signatures from these keys: ${JSON.stringify([...unused])}`;
    throw new NodeError('tx_irrelevant_sig', detail);
  }
}
