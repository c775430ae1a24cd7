import { PublicKey } from '@wharfkit/antelope';
import * as v from 'valibot';
import type { Account, Permission } from './accounts';
import type { PackedAction } from './actions';
import { actionData } from './contracts';
import { NodeError } from './node-error';
import { keyText } from './signing-keys';

const Key = v.pipe(
  v.string(),
  v.transform((text) => keyText(PublicKey.from(text))),
);
const Level = v.object({ actor: v.string(), permission: v.string() });
const UpdateAuth = v.object({
  permission: v.string(),
  parent: v.string(),
  auth: v.object({
    threshold: v.number(),
    keys: v.array(v.object({ key: Key, weight: v.number() })),
    accounts: v.array(v.object({ permission: Level, weight: v.number() })),
  }),
});
const LinkAuth = v.object({ code: v.string(), type: v.string(), requirement: v.string() });

function refuse(detail: string): never {
  throw new NodeError('transaction_exception', detail);
}

function permissionOf({ permissions }: Account, name: string): Permission | undefined {
  return permissions.find(({ perm_name }) => perm_name === name);
}

function updateAuth(account: Account, data: unknown): Account {
  const { permission, parent, auth } = v.parse(UpdateAuth, data);
  const old = permissionOf(account, permission);
  if (old ? old.parent !== parent : !permissionOf(account, parent)) {
    refuse(`${parent} cannot be the parent of ${permission}`);
  }
  const updated: Permission = {
    perm_name: permission,
    parent,
    required_auth: { ...auth, waits: [] },
    linked_actions: old?.linked_actions ?? [],
  };
  return {
    ...account,
    permissions: [...account.permissions.filter((each) => each !== old), updated],
  };
}

function linkAuth(account: Account, data: unknown): Account {
  const { code, type, requirement } = v.parse(LinkAuth, data);
  const target = permissionOf(account, requirement) ?? refuse(`There is no ${requirement}`);
  const link = { account: code, action: type || undefined };
  const permissions = account.permissions.map((each) => {
    const others = each.linked_actions.filter(
      ({ account: contract, action }) => contract !== code || action !== link.action,
    );
    if (each !== target) return { ...each, linked_actions: others };
    if (others.length < each.linked_actions.length) {
      refuse('Attempting to update required authority, but new requirement is same as old');
    }
    return { ...each, linked_actions: [...others, link] };
  });
  return { ...account, permissions };
}

const CHANGES = new Map<string, (account: Account, data: unknown) => Account>([
  ['updateauth', updateAuth],
  ['linkauth', linkAuth],
  [
    'setcode',
    (account, data) => ({ ...account, ...v.parse(v.object({ code: v.string() }), data) }),
  ],
  ['setabi', (account, data) => ({ ...account, ...v.parse(v.object({ abi: v.string() }), data) })],
]);

/** The account as an action of `eosio` leaves it. Undefined when it changes none: RAM is not billed. */
export function changedAccount(
  accounts: ReadonlyMap<string, Account>,
  action: PackedAction,
): Account | undefined {
  const change = action.account === 'eosio' && CHANGES.get(action.name);
  if (!change) return undefined;
  const data = actionData(action);
  const { account: name } = v.parse(v.object({ account: v.string() }), data);
  const account = accounts.get(name);
  const levels = action.authorization.filter(({ actor }) => actor === name);
  const isAllowed = levels.some(({ permission }) => ['owner', 'active'].includes(permission));
  if (!account || !isAllowed) refuse(`missing authority of ${name}`);
  return change(account, data);
}
