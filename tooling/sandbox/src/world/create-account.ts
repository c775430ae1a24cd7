import { parseDecimal, toQuantity } from '@bananas/domain/money/amount';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import { NFT_CONTRACT } from '@bananas/domain/nfts/templates';
import { AccountName } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import { type Link, newAccount, USUAL_WALLET, walletKey } from '../chain/accounts';
import type { PlainAction } from '../chain/actions';
import type { Chain } from '../chain/chain';
import { KEY_KINDS } from '../chain/signing-keys';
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

/** All that the game asks a wallet to sign. */
const GAME_LINKS: Link[] = [
  { account: TOKEN_CONTRACT, action: 'transfer' },
  { account: NFT_CONTRACT, action: 'burnasset' },
];
const Links = v.array(
  v.object({ account: AccountName, action: v.optional(AccountName) }),
  'must be a list',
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
    keyKind: v.optional(v.picklist(KEY_KINDS, 'must be K1, R1 or WA'), USUAL_WALLET.keyKind),
    /** The one that its wallet signs with. */
    permission: v.optional(AccountName, USUAL_WALLET.permission),
    /** What that permission is linked to: by default `GAME_LINKS`, for one below `active`. */
    links: v.optional(Links),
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
  const { name, bananas, assets, cloudWallet, keyKind, permission, links } = parsed.output;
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
  const account = newAccount(
    name,
    cloudWallet ? 'cloud-wallet' : 'person',
    { permission, keyKind },
    links ?? (['active', 'owner'].includes(permission) ? [] : GAME_LINKS),
  );
  const transaction = push(chain, {
    newAccounts: [account],
    actions: [
      ...grant(SYSTEM_TOKEN, name, POCKET_MONEY),
      ...(bananas > 0n ? grant(TOKEN_CONTRACT, name, toQuantity(bananas)) : []),
      ...mints,
    ],
  });
  return {
    private_key: String(walletKey(account).privateKey),
    asset_ids: nfts.mintedIn(transaction),
  };
}
