import { getAccount } from '@bananas/clients/chain/get-account';
import { CodedError } from '@bananas/domain/errors';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { readCollection } from '../../doctor/check-collection';
import { neededLinks } from '../../doctor/check-signer';
import { type SetUpAction, type SetUpStep, SYSTEM_CONTRACT } from './set-up-request';

export const authorizeMinter: SetUpStep = async (chain, { settings }) => {
  const { COLLECTION: name, MINTER_ACCOUNT: minter } = settings;
  const collection = await readCollection(chain, name);
  if (!collection) throw new CodedError('no_collection', `There is no collection ${name}.`);
  if (collection.authorized_accounts.includes(minter)) return undefined;
  const data = { collection_name: name, account_to_add: minter };
  return {
    signer: collection.author,
    purpose: `Let ${minter} mint in the collection ${name}.`,
    actions: [{ account: NFT_CONTRACT, name: 'addcolauth', data }],
  };
};

/** A permission for the hot key alone, linked to the one or two actions that the backend signs. */
export function grantHotKey(account: string): SetUpStep {
  return async (chain, { settings }) => {
    const { HOT_PERMISSION: permission, HOT_KEY } = settings;
    if (permission === 'owner' || permission === 'active') {
      const message = `HOT_PERMISSION is ${permission}. Give the hot key a permission of its own.`;
      throw new CodedError('bad_settings', message);
    }
    const key = HOT_KEY.toPublic();
    const hot = (await getAccount(chain, account))?.permissions.find(
      ({ name }) => name === permission,
    );
    const hasKey = hot?.keys.some((each) => key.equals(each.key) && each.weight >= hot.threshold);
    const links = neededLinks(settings, account);
    const unlinked = links.filter(
      (link) => !hot?.linkedActions.some((each) => `${each.account} ${each.action}` === link),
    );
    if (hasKey && unlinked.length === 0) return undefined;

    const auth = { threshold: 1, keys: [{ key, weight: 1 }], accounts: [], waits: [] };
    const setKey: SetUpAction = {
      account: SYSTEM_CONTRACT,
      name: 'updateauth',
      data: { account, permission, parent: hot?.parent ?? 'active', auth },
    };
    const addLinks = unlinked.map((link): SetUpAction => {
      const [code, type] = link.split(' ');
      const data = { account, code, type, requirement: permission };
      return { account: SYSTEM_CONTRACT, name: 'linkauth', data };
    });
    const allowed = links.map((link) => link.replace(' ', '::')).join(' and ');
    const warning =
      hot && !hasKey
        ? ' It REPLACES the key there: a game that runs on that key stops paying.'
        : '';
    return {
      signer: account,
      purpose: `Let the hot key ${String(key)} sign ${allowed} as ${account}@${permission}.${warning}`,
      actions: hasKey ? addLinks : [setKey, ...addLinks],
    };
  };
}
