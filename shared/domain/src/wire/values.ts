import * as v from 'valibot';

export function isAccountName(text: string): boolean {
  return /^[a-z1-5.]{0,11}[a-z1-5]$/.test(text);
}

/** Asset ids are unsigned 64-bit numbers, kept as text because a float would round them. */
export function isAssetId(text: string): boolean {
  return /^[1-9]\d{0,19}$/.test(text) && BigInt(text) < 2n ** 64n;
}

const ACCOUNT_RULE = 'must be a WAX account name: up to 12 of a-z, 1-5 and dots';
export const AccountName = v.pipe(v.string(ACCOUNT_RULE), v.check(isAccountName, ACCOUNT_RULE));

const ID_RULE = 'must be an id made of digits';
const LARGE_ID_RULE = 'must be sent as text, since a number this large loses digits';
/** The id of an asset or a stake. A JSON number is taken while it is still exact. */
export const Id = v.pipe(
  v.union(
    [
      v.string(),
      v.pipe(v.number(), v.integer(ID_RULE), v.minValue(0, ID_RULE), v.safeInteger(LARGE_ID_RULE)),
    ],
    ID_RULE,
  ),
  v.transform((id) => String(id)),
  v.regex(/^\d+$/, ID_RULE),
  v.check(isAssetId, 'must be from 1 to 2^64 - 1, with no leading zero'),
);

export const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'must be 64 hex digits'));

export const Uuid = v.pipe(v.string('must be a UUID'), v.uuid('must be a UUID'), v.toLowerCase());

const REQUEST_ID_RULE = 'must be 1 to 128 printable ASCII characters';
/** One for each user action, sent again with every retry of it. */
export const RequestId = v.pipe(
  v.string(REQUEST_ID_RULE),
  v.regex(/^[ -~]{1,128}$/, REQUEST_ID_RULE),
);

export const ChainId = Hash;

/** A `_units` field: text on the wire, `bigint` once parsed. */
export const Units = v.pipe(
  v.string(),
  v.regex(/^-?\d+$/, 'must be a whole number of units'),
  v.transform((digits) => BigInt(digits)),
);

/** An ISO time on the wire, milliseconds since 1970 once parsed. */
export const Time = v.pipe(
  v.string(),
  v.transform((iso) => Date.parse(iso)),
  v.number('must be an ISO time'),
);

const VERSION_RULE = 'must be a version of the rules, such as 1';
export const RulesVersion = v.pipe(
  v.number(VERSION_RULE),
  v.integer(VERSION_RULE),
  v.minValue(1, VERSION_RULE),
  v.maxValue(1e9, VERSION_RULE),
);
