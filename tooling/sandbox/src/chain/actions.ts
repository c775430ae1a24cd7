export interface PermissionLevel {
  actor: string;
  permission: string;
}

interface ActionOf<Data> {
  account: string;
  name: string;
  authorization: readonly PermissionLevel[];
  data: Data;
}

export type PlainAction = ActionOf<Record<string, unknown>>;
/** With its data serialised, in hex. */
export type PackedAction = ActionOf<string>;

/** An action that ran, whether the transaction listed it or a contract sent it inline. */
export interface Trace {
  action: PackedAction;
  /** The contract, then the accounts that it notified. */
  receivers: string[];
  /** The 1-based place in the transaction's traces of the action that sent it, or 0. */
  creator: number;
  /** Its place among all actions of the chain. */
  sequence: number;
}

export function activeOf(actor: string): PermissionLevel[] {
  return [{ actor, permission: 'active' }];
}
