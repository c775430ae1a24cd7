import { nearestName } from '../../nearest-name';

export interface UnknownKey {
  /** Such as `backend.ulr`. */
  path: string;
  /** The key that it must be a slip for, if any is so like it. */
  nearest: string | undefined;
}

export function describeUnknown({ path, nearest }: UnknownKey): string {
  return `"${path}" is not a known key.${nearest ? ` Did you mean "${nearest}"?` : ''}`;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A Valibot schema without the optional or nullable around it, or a check piped before it. */
function unwrap(schema: unknown): Record<string, unknown> {
  if (!isObject(schema)) return {};
  if (schema.type === 'custom' && Array.isArray(schema.pipe)) return unwrap(schema.pipe.at(-1));
  return schema.wrapped ? unwrap(schema.wrapped) : schema;
}

/** The keys that a schema has by name: for a union, those of every option. */
function entriesOf(schema: unknown): Record<string, unknown> | undefined {
  const { entries, options } = unwrap(schema);
  if (isObject(entries)) return entries;
  const objects = Array.isArray(options) ? options.map(entriesOf).filter(isObject) : [];
  return objects.length > 0 ? Object.assign({}, ...objects) : undefined;
}

function knownPaths(schema: unknown, parent = ''): string[] {
  return Object.entries(entriesOf(schema) ?? {}).flatMap(([key, inner]) => [
    parent + key,
    ...knownPaths(inner, `${parent}${key}.`),
  ]);
}

/** Every key of `value`, at any depth, that `schema` would silently drop. */
export function unknownKeys(schema: unknown, value: unknown): UnknownKey[] {
  const everywhere = knownPaths(schema);

  function describe(parent: string, key: string, siblings: string[]): UnknownKey {
    const sibling = nearestName(key, siblings);
    const elsewhere = everywhere.find((known) => known === key || known.endsWith(`.${key}`));
    return { path: parent + key, nearest: sibling ? parent + sibling : elsewhere };
  }

  function walk(node: unknown, given: unknown, parent: string): UnknownKey[] {
    if (!isObject(given)) return [];
    const entries = Array.isArray(given) ? undefined : entriesOf(node);
    const { item, value: recordValue } = unwrap(node);
    return Object.entries(given).flatMap(([key, inner]) => {
      if (entries && !Object.hasOwn(entries, key))
        return [describe(parent, key, Object.keys(entries))];
      return walk(entries ? entries[key] : (item ?? recordValue), inner, `${parent}${key}.`);
    });
  }
  return walk(schema, value, '');
}
