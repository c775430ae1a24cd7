import type { PrivateKey } from '@wharfkit/antelope';
import type { PermissionLevel } from './actions';
import { type KeyKind, type SigningKey, signingKey } from './signing-keys';
import { COSIGNER } from './system-accounts';

/** Without an `action`, it covers the whole contract. */
export interface Link {
  account: string;
  action?: string | undefined;
}

/** In the form that `get_account` answers. */
export interface Permission {
  perm_name: string;
  parent: string;
  required_auth: {
    threshold: number;
    keys: { key: string; weight: number }[];
    accounts: { permission: PermissionLevel; weight: number }[];
    waits: [];
  };
  linked_actions: Link[];
}

/** What an account's wallet signs with. */
export interface WalletSetup {
  permission: string;
  keyKind: KeyKind;
}

export interface Account {
  name: string;
  kind: 'system' | 'person' | 'cloud-wallet';
  permissions: Permission[];
  /** `USUAL_WALLET` when absent. */
  wallet?: WalletSetup;
  /** A contract that a transaction put here, in hex. */
  code?: string;
  abi?: string;
}

export const USUAL_WALLET: WalletSetup = { permission: 'active', keyKind: 'K1' };

const publicKeys = new Map<string, string>();

export function deriveKey(label: string): PrivateKey {
  return signingKey(label).privateKey;
}

export function walletKey({ name, wallet = USUAL_WALLET }: Account): SigningKey {
  return signingKey(name, wallet.keyKind);
}

export function keyPermission(
  name: string,
  parent: string,
  keyLabel: string,
  keyKind: KeyKind = 'K1',
): Permission {
  const id = `${keyKind} ${keyLabel}`;
  const key = publicKeys.get(id) ?? signingKey(keyLabel, keyKind).publicKey();
  publicKeys.set(id, key);
  return {
    perm_name: name,
    parent,
    required_auth: { threshold: 1, keys: [{ key, weight: 1 }], accounts: [], waits: [] },
    linked_actions: [],
  };
}

/**
 * A wallet that signs as `active` has the key of `owner` too. Any other has only its own
 * permission's, and `links` go to that. A Cloud Wallet account needs the cosigner's key beside it.
 */
export function newAccount(
  name: string,
  kind: Account['kind'],
  wallet: WalletSetup = USUAL_WALLET,
  links: Link[] = [],
): Account {
  const parents = new Map([
    [wallet.permission, 'active'],
    ['active', 'owner'],
    ['owner', ''],
  ]);
  const permissions = Array.from(parents, ([permission, parent]) => {
    const isWallets = permission === wallet.permission;
    const label = isWallets || wallet.permission === 'active' ? name : `${name}@${permission}`;
    const linked_actions = isWallets ? links : [];
    return { ...keyPermission(permission, parent, label, wallet.keyKind), linked_actions };
  });
  if (kind === 'cloud-wallet') {
    for (const { required_auth: authority } of permissions) {
      authority.threshold = 2;
      authority.accounts.push({ permission: { actor: COSIGNER, permission: 'active' }, weight: 1 });
    }
  }
  return { name, kind, permissions, wallet };
}
