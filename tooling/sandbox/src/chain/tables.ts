import { nameToValue } from './names';

export interface Row {
  payer: bigint;
  data: Uint8Array;
}

/** A row as one transaction left it: undefined once erased. */
interface Version {
  revision: number;
  row: Row | undefined;
}

export interface Table {
  /** Every key that it ever held, in order. */
  keys: bigint[];
  versions: Map<bigint, Version[]>;
}

const ROW_OVERHEAD_BYTES = 112;

function firstIndexFrom(keys: readonly bigint[], key: bigint): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((keys[middle] ?? key) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function readRow(table: Table, key: bigint, revision = Infinity): Row | undefined {
  return table.versions.get(key)?.findLast((version) => version.revision <= revision)?.row;
}

export function* rowsFrom(table: Table, from = 0n, revision = Infinity): Generator<[bigint, Row]> {
  for (let index = firstIndexFrom(table.keys, from); index < table.keys.length; index++) {
    const key = table.keys[index] ?? 0n;
    const row = readRow(table, key, revision);
    if (row) yield [key, row];
  }
}

/** Contract tables that keep their past, for a fork to return to and a lagging host to show. */
export class Tables {
  /** Numbers the writes of the transaction that is running. */
  revision = 0;
  private readonly tables = new Map<string, Table>();
  private readonly written: Version[][] = [];
  private readonly ram = new Map<bigint, number>();

  at(code: bigint, scope: bigint, name: bigint): Table {
    const id = `${code}/${scope}/${name}`;
    const table = this.tables.get(id) ?? { keys: [], versions: new Map() };
    this.tables.set(id, table);
    return table;
  }

  write(table: Table, key: bigint, row: Row | undefined): void {
    let versions = table.versions.get(key);
    if (!versions) {
      table.versions.set(key, (versions = []));
      table.keys.splice(firstIndexFrom(table.keys, key), 0, key);
    }
    this.bill(versions.at(-1)?.row, row);
    if (versions.at(-1)?.revision === this.revision) versions.pop();
    else this.written.push(versions);
    versions.push({ revision: this.revision, row });
  }

  /** Takes back this revision and all after it. */
  undoFrom(revision: number): void {
    while ((this.written.at(-1)?.at(-1)?.revision ?? -1) >= revision) {
      const versions = this.written.pop() ?? [];
      this.bill(versions.pop()?.row, versions.at(-1)?.row);
    }
  }

  ramUsedBy(account: string): number {
    return this.ram.get(nameToValue(account)) ?? 0;
  }

  private bill(before: Row | undefined, after: Row | undefined): void {
    for (const [row, sign] of [[before, -1] as const, [after, 1] as const]) {
      if (!row) continue;
      const bytes = sign * (row.data.length + ROW_OVERHEAD_BYTES);
      this.ram.set(row.payer, (this.ram.get(row.payer) ?? 0) + bytes);
    }
  }
}
