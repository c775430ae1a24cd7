import type { Settings } from '@bananas/backend/deps/settings';
import { getAccount, type Account, type Permission } from '@bananas/clients/chain/get-account';
import type { Connection } from '@bananas/clients/connection';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { fail, ok, SIGN_WITH_INIT, warn, type Finding } from './finding';

/** About what one payout or mint takes of each. */
const NEEDS = [
  { resource: 'ram', each: 300, unit: 'bytes of RAM', remedy: 'Buy RAM for' },
  { resource: 'cpu', each: 1000, unit: 'µs of CPU', remedy: 'Stake WAX for CPU, or power up,' },
  { resource: 'net', each: 200, unit: 'bytes of NET', remedy: 'Stake WAX for NET, or power up,' },
] as const;
const COMFORTABLE_TRANSACTIONS = 100;

function checkResources(account: Account): Finding[] {
  return NEEDS.map(({ resource, each, unit, remedy }) => {
    const { available } = account[resource];
    const text = `${account.name} has ${available.toLocaleString('en')} ${unit} free`;
    if (available >= each * COMFORTABLE_TRANSACTIONS) return ok(text);
    return (available < each ? fail : warn)(text, `${remedy} ${account.name}.`);
  });
}

/** Each as `contract action`, the way cleos takes it. The treasury may be the minter too. */
export function neededLinks(settings: Settings, name: string): string[] {
  return [
    ...(name === settings.TREASURY_ACCOUNT ? [`${settings.TOKEN_CONTRACT} transfer`] : []),
    ...(name === settings.MINTER_ACCOUNT ? [`${NFT_CONTRACT} mintasset`] : []),
  ];
}

function linksOf({ linkedActions }: Permission): string[] {
  return linkedActions.map(({ account, action }) => `${account} ${action || '""'}`);
}

function checkHotKey({ name, permissions }: Account, settings: Settings): Finding[] {
  const { HOT_PERMISSION: hotName } = settings;
  const hotKey = settings.HOT_KEY.toPublic();
  const weightIn = ({ keys }: Permission): number =>
    keys.find(({ key }) => hotKey.equals(key))?.weight ?? 0;
  const hot = permissions.find((each) => each.name === hotName);
  if (hotName === 'owner' || hotName === 'active') {
    const remedy = 'Give the hot key a permission of its own under active, and name that one.';
    return [fail(`HOT_PERMISSION is ${hotName}, which can do anything with ${name}`, remedy)];
  }
  if (!hot || weightIn(hot) < hot.threshold) {
    const remedy = `${SIGN_WITH_INIT} cleos set account permission ${name} ${hotName} ${String(hotKey)} active`;
    return [fail(`The hot key cannot sign as ${name}@${hotName}`, remedy)];
  }

  const needed = neededLinks(settings, name);
  const link = (action: string, to: string): string =>
    `cleos set action permission ${name} ${action} ${to}`;
  // A permission can do all that one below it can, and all that one which lists it can.
  const isReached = (other: Permission): boolean =>
    weightIn(other) > 0 ||
    other.parent === hotName ||
    other.accounts.some(
      ({ permission: { actor, permission } }) =>
        permission === hotName && neededLinks(settings, actor).length > 0,
    );
  const findings = [
    ...needed
      .filter((action) => !linksOf(hot).includes(action))
      .map((action) =>
        fail(
          `${name}@${hotName} is not linked to ${action}`,
          `${SIGN_WITH_INIT} ${link(action, hotName)}`,
        ),
      ),
    ...linksOf(hot)
      .filter((action) => !needed.includes(action))
      .map((action) => fail(`${name}@${hotName} can also sign ${action}`, link(action, 'NULL'))),
    ...permissions
      .filter((other) => other !== hot && isReached(other))
      .map((other) =>
        fail(
          `The hot key also counts for ${name}@${other.name}`,
          `Give ${other.name} other keys, and neither put it under ${hotName} nor list that in it.`,
        ),
      ),
  ];
  return findings.length > 0
    ? findings
    : [ok(`On ${name} the hot key can sign only ${needed.join(' and ')}`)];
}

/** The treasury or the minter: what the hot key can do there, and what is left to do it with. */
export async function checkSigner(
  chain: Connection,
  settings: Settings,
  name: string,
): Promise<Finding[]> {
  const account = await getAccount(chain, name);
  if (account) return [...checkHotKey(account, settings), ...checkResources(account)];
  const remedy = 'Create it, or correct TREASURY_ACCOUNT or MINTER_ACCOUNT.';
  return [fail(`There is no account ${name}`, remedy)];
}
