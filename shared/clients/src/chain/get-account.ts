import * as v from 'valibot';
import type { Connection } from '../connection';
import { absent, Integer, PermissionLevel } from '../reply-values';
import { request } from '../request';
import { NodeError } from './node-error';

const Authority = v.object({
  threshold: Integer,
  /** Each `key` is as the node wrote it: `EOS...` or `PUB_K1_...`. */
  keys: v.array(v.object({ key: v.string(), weight: Integer })),
  accounts: v.array(v.object({ permission: PermissionLevel, weight: Integer })),
});
export type Authority = v.InferOutput<typeof Authority>;

/** Without an `action`, the link covers the whole contract. */
const LinkedAction = v.object({ account: v.string(), action: v.optional(v.string()) });

export interface Permission extends Authority {
  name: string;
  parent: string;
  linkedActions: v.InferOutput<typeof LinkedAction>[];
}

/** Both are `Infinity` where the chain sets no limit. */
export interface Resource {
  available: number;
  max: number;
}

export interface Account {
  name: string;
  permissions: Permission[];
  /** The actions that any of its permissions may sign. */
  linkedToAny: v.InferOutput<typeof LinkedAction>[];
  /** In bytes. */
  ram: Resource;
  /** In microseconds. */
  cpu: Resource;
  /** In bytes. */
  net: Resource;
}

const Limit = v.pipe(
  Integer,
  v.transform((limit) => (limit < 0 ? Infinity : limit)),
);
const Bandwidth = v.object({ available: Limit, max: Limit });

const PermissionReply = v.pipe(
  v.object({
    perm_name: v.string(),
    parent: v.string(),
    required_auth: Authority,
    linked_actions: v.optional(v.array(LinkedAction), []),
  }),
  v.transform((permission): Permission => ({
    name: permission.perm_name,
    parent: permission.parent,
    linkedActions: permission.linked_actions,
    ...permission.required_auth,
  })),
);

const AccountReply = v.pipe(
  v.object({
    account_name: v.string(),
    permissions: v.array(PermissionReply),
    eosio_any_linked_actions: v.optional(v.array(LinkedAction), []),
    ram_quota: Limit,
    ram_usage: Integer,
    cpu_limit: Bandwidth,
    net_limit: Bandwidth,
  }),
  v.transform((account): Account => ({
    name: account.account_name,
    permissions: account.permissions,
    linkedToAny: account.eosio_any_linked_actions,
    ram: { available: account.ram_quota - account.ram_usage, max: account.ram_quota },
    cpu: account.cpu_limit,
    net: account.net_limit,
  })),
);

// Older nodes give this error no code of its own, so the text is all that there is to go by.
const UnknownAccount = v.pipe(
  NodeError,
  v.check(({ code, message }) => code === 3060002 || message.includes('unknown key')),
);

export function getAccount(chain: Connection, name: string): Promise<Account | undefined> {
  return request<Account | undefined>(chain, {
    path: '/v1/chain/get_account',
    body: { account_name: name },
    answer: AccountReply,
    errorAnswer: absent(UnknownAccount),
  });
}
