import { Name, UInt64 } from '@wharfkit/antelope';

// Contracts pass the same few names again and again, and the library converts them slowly.
const values = new Map<string, bigint>();
const names = new Map<bigint, string>();

export function nameToValue(name: string): bigint {
  const value = values.get(name) ?? BigInt(String(Name.from(name).value));
  values.set(name, value);
  return value;
}

export function valueToName(value: bigint): string {
  const name = names.get(value) ?? String(Name.from(UInt64.from(String(value))));
  names.set(value, name);
  return name;
}

export function symbolToValue(symbol: string): bigint {
  return Buffer.from(symbol.padEnd(8, '\0')).readBigUInt64LE();
}
