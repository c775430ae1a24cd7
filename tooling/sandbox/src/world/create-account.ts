import { parseDecimal, toQuantity } from '@bananas/domain/amount';
import { describeIssue } from '@bananas/domain/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { AccountName } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import { deriveKey, newAccount } from '../chain/accounts';
import type { PlainAction } from '../chain/actions';
import type { Chain } from '../chain/chain';
import { SYSTEM_TOKEN, TOKEN_CONTRACT } from '../chain/system-accounts';
import type { NftRecords } from '../nft-index/nft-records';
import { grant, mint } from './game-actions';
import { push } from './push';

const MAX_ASSETS = 50_000;
const MAX_BANANAS = 1_000_000_000;
/** Enough for a resource provider's fees. */
const POCKET_MONEY = '100.00000000 WAX';

const AMOUNT_RULE = `must be an amount from 0 to ${MAX_BANANAS} with at most 8 decimals`;
const Amount = v.pipe(
  v.union([v.string(), v.number()], AMOUNT_RULE),
  v.check((amount) => Number(amount) <= MAX_BANANAS, AMOUNT_RULE),
  // JavaScript writes a number under a millionth with an exponent.
  v.transform((amount) => (/e-[78]$/.test(`${amount}`) ? Number(amount).toFixed(8) : `${amount}`)),
  v.transform((amount) => parseDecimal(amount) ?? null),
  v.bigint(AMOUNT_RULE),
);

const WHOLE_RULE = 'must be a whole number, not negative';
const Whole = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits(WHOLE_RULE))], WHOLE_RULE),
  v.transform(Number),
  v.safeInteger(WHOLE_RULE),
  v.minValue(0, WHOLE_RULE),
);

const AccountRequest = v.object(
  {
    name: AccountName,
    bananas: v.optional(Amount, 0),
    assets: v.optional(
      v.pipe(
        v.array(v.object({ template_id: Whole, count: v.optional(Whole, 1) }), 'must be a list'),
        v.check(
          (assets) => assets.reduce((sum, { count }) => sum + count, 0) <= MAX_ASSETS,
          `must come to at most ${MAX_ASSETS} NFTs`,
        ),
      ),
      [],
    ),
    /** Its transactions then need the Cloud Wallet's cosigner as well as its key. */
    cloudWallet: v.optional(v.boolean(), false),
  },
  'must be an object with a name',
);

export interface CreatedAccount {
  private_key: string;
  /** In the order asked for. */
  asset_ids: string[];
}

/** One transaction makes and funds the account, so a refusal leaves nothing behind. */
export function createAccount(chain: Chain, nfts: NftRecords, request: unknown): CreatedAccount {
  const parsed = v.safeParse(AccountRequest, request);
  if (!parsed.success) {
    const message = describeIssue(parsed.issues[0], 'The request');
    throw new CodedError('invalid_request', message, { status: 400 });
  }
  const { name, bananas, assets, cloudWallet } = parsed.output;
  if (chain.accounts.has(name)) {
    throw new CodedError('account_exists', `The account ${name} already exists`, { status: 409 });
  }

  const mints = assets.flatMap(({ template_id: templateId, count }) => {
    const schema = nfts.templates.get(templateId)?.schema;
    if (!schema) {
      const message = `The collection has no template ${templateId}`;
      throw new CodedError('unknown_template', message, { status: 400 });
    }
    return Array<PlainAction>(count).fill(mint({ owner: name, schema, templateId }));
  });
  const transaction = push(chain, {
    newAccounts: [newAccount(name, cloudWallet ? 'cloud-wallet' : 'person')],
    actions: [
      ...grant(SYSTEM_TOKEN, name, POCKET_MONEY),
      ...(bananas > 0n ? grant(TOKEN_CONTRACT, name, toQuantity(bananas)) : []),
      ...mints,
    ],
  });
  return { private_key: String(deriveKey(name)), asset_ids: nfts.mintedIn(transaction) };
}
