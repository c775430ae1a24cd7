import type { Account } from '@bananas/clients/chain/get-account';

/** Stands for every permission of the account in a link. */
const ANY = 'eosio.any';

/** A link to the action itself wins over one to its whole contract. */
function linkedPermission(account: Account, contract: string, action: string): string {
  const links = [...account.permissions, { name: ANY, linkedActions: account.linkedToAny }];
  const linkedTo = (wanted: string | undefined): string | undefined =>
    links.find(({ linkedActions }) =>
      linkedActions.some((link) => link.account === contract && link.action === wanted),
    )?.name;
  return linkedTo(action) ?? linkedTo(undefined) ?? 'active';
}

/** What the chain takes for an action: the linked permission, or `active`, and all above it. */
export function allowedPermissions(account: Account, contract: string, action: string): string[] {
  const least = linkedPermission(account, contract, action);
  if (least === ANY) return account.permissions.map(({ name }) => name);

  const parents = new Map(account.permissions.map(({ name, parent }) => [name, parent]));
  const allowed: string[] = [];
  for (let name = least; name && !allowed.includes(name); name = parents.get(name) ?? '') {
    allowed.push(name);
  }
  return allowed;
}
