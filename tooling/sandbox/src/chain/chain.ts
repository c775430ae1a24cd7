import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import type { Account } from './accounts';
import type { PackedAction, Trace } from './actions';
import type { Blocks } from './blocks';
import { AccountBook } from './account-book';
import { abiWhenRun, contractOf } from './contracts';
import { changedAccount } from './system-actions';
import { nameToValue } from './names';
import { rowsFrom, Tables } from './tables';

export interface Submission {
  id: string;
  actions: PackedAction[];
  /** Absent when the sandbox itself pushed it. Only broadcasts are lost in a fork. */
  broadcast?: { signatures: string[]; packed_trx: string; header: object };
  /** Made before the actions run. */
  newAccounts?: Account[];
  /** The id that `createtempl` hands out next, so that templates can have their ids from WAX. */
  nextTemplateId?: number;
}

/** Where an event fell: in which block, and at what time on the game's clock. */
interface Moment {
  block: number;
  gameTime: number;
}

/** Replaying these in order rebuilds the chain. */
export type ChainEvent = Moment & ({ submission: Submission } | { forkFrom: number });

export interface Transaction extends Submission, Moment {
  /** Rises with every transaction, also across forks. */
  revision: number;
  traces: Trace[];
}

/** The chain as it was at some point, for a host that lags. */
export interface View {
  head: number;
  revision: number;
}

export interface Follower {
  add: (transaction: Transaction) => void;
  /** Always the one added last. */
  remove: (transaction: Transaction) => void;
}

export interface ChainOptions {
  blocks: Blocks;
  finalityBlocks: number;
  clock: { real: () => number; game: () => number };
  /** Called before an event is made known. */
  record: (event: ChainEvent) => void;
  follower: Follower;
}

export class Chain {
  readonly accounts = new AccountBook();
  readonly tables = new Tables();
  /** Oldest first. The last ones may be in the block after the head, which is being built. */
  readonly transactions: Transaction[] = [];
  readonly byId = new Map<string, Transaction>();
  readonly blocks: Blocks;
  private head = 0;
  private sequence = 0;
  private doomedBlock: number | undefined;

  constructor(private readonly options: ChainOptions) {
    this.blocks = options.blocks;
  }

  view(): View {
    this.head = Math.max(this.head, this.blocks.numberAt(this.options.clock.real()));
    if (this.doomedBlock !== undefined && this.head > this.doomedBlock) this.forkDoomed();
    return { head: this.head, revision: this.tables.revision };
  }

  /** The last final block, when this one is the head. */
  finalAt(head: number): number {
    return Math.max(head - this.options.finalityBlocks, 1);
  }

  /** Runs it in the block being built, or throws and changes nothing. */
  submit(submission: Submission): Transaction {
    // A fork would run the sandbox's own transaction again, and its new NFTs could change ids.
    if (!submission.broadcast) this.forkDoomed();
    this.view();
    const event = { ...this.now(), submission };
    const transaction = this.execute(submission, event);
    this.options.record(event);
    this.append(transaction);
    return transaction;
  }

  /** What `submit` would give, as a node that takes a transaction and never passes it on. */
  tryOut(submission: Submission): Transaction {
    this.view();
    const transaction = this.execute(submission, this.now());
    this.undoFrom(transaction.revision);
    return transaction;
  }

  /** Replaces the last blocks: by default every one that is not yet final. */
  fork(depth = Infinity): void {
    const { head } = this.view();
    this.forkFrom(Math.max(this.finalAt(head), head - depth) + 1);
  }

  /** Has a fork replace this block once it has been seen at the head. */
  doom(block: number): void {
    this.doomedBlock ??= block;
  }

  replay(event: ChainEvent): void {
    this.head = event.block - 1;
    if ('submission' in event) this.append(this.execute(event.submission, event));
    else this.switchBranch(event.forkFrom, event);
  }

  /** The place in `transactions` of the first one in this block or later. */
  firstIndexFrom(block: number): number {
    return this.transactions.findLastIndex((transaction) => transaction.block < block) + 1;
  }

  private now(): Moment {
    return { block: this.head + 1, gameTime: this.options.clock.game() };
  }

  private forkDoomed(): void {
    if (this.doomedBlock !== undefined) this.forkFrom(this.doomedBlock);
  }

  private forkFrom(forkFrom: number): void {
    this.doomedBlock = undefined;
    const event = { ...this.now(), forkFrom };
    this.options.record(event);
    this.switchBranch(forkFrom, event);
  }

  private switchBranch(from: number, moment: Moment): void {
    this.blocks.replaceFrom(from);
    const undone = this.transactions.splice(this.firstIndexFrom(from));
    for (const transaction of undone.toReversed()) {
      this.undoFrom(transaction.revision);
      this.byId.delete(transaction.id);
      this.options.follower.remove(transaction);
    }
    for (const transaction of undone.filter(({ broadcast }) => !broadcast)) {
      try {
        this.append(this.execute(transaction, moment));
      } catch {
        // It relied on a transaction that is gone, so it goes too.
      }
    }
  }

  private undoFrom(revision: number): void {
    this.tables.undoFrom(revision);
    this.accounts.undoFrom(revision);
  }

  private append(transaction: Transaction): void {
    // Numbered only now, so that a replay, which meets no failures, gives the same numbers.
    for (const trace of transaction.traces) trace.sequence = ++this.sequence;
    this.transactions.push(transaction);
    this.byId.set(transaction.id, transaction);
    this.options.follower.add(transaction);
  }

  private execute(submission: Submission, { block, gameTime }: Moment): Transaction {
    const revision = ++this.tables.revision;
    const created = submission.newAccounts?.filter(({ name }) => !this.accounts.has(name)) ?? [];
    const traces: Trace[] = [];
    try {
      for (const account of created) this.accounts.set(account.name, account);
      if (submission.nextTemplateId) this.setTemplateCounter(submission.nextTemplateId);
      for (const action of submission.actions) this.run(action, 0, traces);
    } catch (error) {
      this.undoFrom(revision);
      for (const { name } of created) this.accounts.delete(name);
      throw error;
    }
    return { ...submission, block, gameTime, revision, traces };
  }

  private run(action: PackedAction, creator: number, traces: Trace[]): void {
    const receivers = [action.account];
    const inline: PackedAction[] = [];
    const place = traces.push({ action, receivers, creator, sequence: 0 });
    const abi = contractOf(this.accounts, action.account)?.abi;
    if (abi) abiWhenRun.set(action, abi);
    const changed = changedAccount(this.accounts, action);
    if (changed) this.accounts.change(changed, this.tables.revision);
    for (const receiver of receivers) {
      contractOf(this.accounts, receiver)?.run?.({
        receiver,
        action,
        tables: this.tables,
        isAccount: (name) => this.accounts.has(name),
        notify: (account) => receivers.includes(account) || receivers.push(account),
        sendInline: (sent) => inline.push(sent),
      });
    }
    for (const sent of inline) this.run(sent, place, traces);
  }

  private setTemplateCounter(id: number): void {
    const contract = nameToValue(NFT_CONTRACT);
    const config = this.tables.at(contract, contract, nameToValue('config'));
    for (const [key, row] of rowsFrom(config)) {
      const data = Buffer.from(row.data);
      // It follows the 8 bytes of `asset_counter`.
      data.writeInt32LE(id, 8);
      this.tables.write(config, key, { ...row, data });
    }
  }
}
