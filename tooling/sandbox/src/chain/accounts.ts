import { Bytes, Checksum256, KeyType, PrivateKey } from '@wharfkit/antelope';
import type { PermissionLevel } from './actions';
import { COSIGNER } from './system-accounts';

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
  linked_actions: { account: string; action: string }[];
}

export interface Account {
  name: string;
  kind: 'system' | 'person' | 'cloud-wallet';
  permissions: Permission[];
}

const publicKeys = new Map<string, string>();

/** Keys follow from names, so they need no storing. They guard nothing of worth. */
export function deriveKey(label: string): PrivateKey {
  const secret = Checksum256.hash(Bytes.fromString(`bananas sandbox key ${label}`, 'utf8'));
  return new PrivateKey(KeyType.K1, Bytes.from(secret.array));
}

export function keyPermission(name: string, parent: string, keyLabel: string): Permission {
  const key = publicKeys.get(keyLabel) ?? deriveKey(keyLabel).toPublic().toLegacyString();
  publicKeys.set(keyLabel, key);
  return {
    perm_name: name,
    parent,
    required_auth: { threshold: 1, keys: [{ key, weight: 1 }], accounts: [], waits: [] },
    linked_actions: [],
  };
}

/** One key for `owner` and `active`. A Cloud Wallet account needs the cosigner's beside it. */
export function newAccount(name: string, kind: Account['kind']): Account {
  const permissions = [keyPermission('active', 'owner', name), keyPermission('owner', '', name)];
  if (kind === 'cloud-wallet') {
    for (const { required_auth: authority } of permissions) {
      authority.threshold = 2;
      authority.accounts.push({ permission: { actor: COSIGNER, permission: 'active' }, weight: 1 });
    }
  }
  return { name, kind, permissions };
}
