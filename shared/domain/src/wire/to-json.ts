/** JSON with bigints as text, which Postgres's `jsonb_to_recordset` reads into `numeric` exactly. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'bigint' ? String(each) : each,
  );
}
