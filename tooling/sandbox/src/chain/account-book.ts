import type { Account } from './accounts';

/** The chain's accounts by name. Like a table's rows, a transaction's changes can be undone. */
export class AccountBook extends Map<string, Account> {
  private readonly replaced: { revision: number; before: Account }[] = [];

  change(account: Account, revision: number): void {
    const before = this.get(account.name);
    if (before) this.replaced.push({ revision, before });
    this.set(account.name, account);
  }

  undoFrom(revision: number): void {
    const kept = this.replaced.findLastIndex((change) => change.revision < revision) + 1;
    for (const { before } of this.replaced.splice(kept).toReversed()) this.set(before.name, before);
  }
}
