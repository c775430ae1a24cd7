import { RARITIES } from '@bananas/domain/nfts/rarity';
import { describeIssue } from '@bananas/domain/text/describe-issue';
import { type Chance, type Pay, ROLLS } from '@bananas/domain/wire/order';
import { isAssetId } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import type { Queryable } from '../database/database';

/** A template that is sure to be minted, or the chances of a draw. The rolls left over mint nothing. */
export type Prize = number | readonly Chance[];

/** What the platform says of an order, where its own words would not do. */
export interface Wording {
  /** Its name in the history. The order's title by default. */
  label?: string;
  /** Follows that name, for an order with no prize. */
  note?: string;
  /** The toast when it is done. `{tx}` stands for the mint's transaction. */
  done?: string;
  description?: string;
  expired?: string;
  /** The refusal during the cooldown. `{time}` stands for the time left. */
  resting?: string;
}

/** The part of a feature's checks that other orders can change. It runs in the transaction that writes. */
export type LastCheck = (tx: Queryable) => Promise<void>;

/** All that the platform needs to serve an order with none of the feature's code. */
export interface Offer {
  /** Such as `pack`. */
  kind: string;
  /** What the activity list calls it: "Open a pack". */
  title: string;
  /** Units of BANANAS, or NFTs. Either is burned. */
  price: bigint | { burn: readonly string[] };
  /** `balance` takes the BANANAS from the off-chain balance, with no signature. `wallet` by default. */
  pay?: Pay | undefined;
  /** Of a payment in BANANAS. The order's id by default. */
  memo?: string;
  prizes: readonly Prize[];
  /** What the draws must cover beside the order's id and account, in this order. */
  terms?: Readonly<Record<string, string>>;
  /** The feature's own number for the price and odds. 1 by default. */
  rulesVersion?: number;
  /** An account's payments for orders of this kind must be this far apart, on the game's clock. */
  cooldownHours?: number;
  /** How long it can be paid. 15 by default. */
  lifeMinutes?: number;
  wording?: Wording;
  /** Any JSON, which `readOrder` gives back. */
  data?: unknown;
  /** The `detail` of its activity item. The order by default. */
  detail?: unknown;
  check?: LastCheck;
}

const Positive = v.pipe(v.number(), v.integer(), v.minValue(1));
const Chances = v.pipe(
  v.array(v.object({ rarity: v.picklist(RARITIES), rolls: Positive, template_id: Positive })),
  v.minLength(1, 'must hold a chance'),
  v.check(
    (chances) => chances.reduce((sum, { rolls }) => sum + rolls, 0) <= ROLLS,
    `must have at most ${ROLLS} rolls in all`,
  ),
);
/** A signed transaction holds at most 16 actions, and a wallet adds some of its own. */
const Burns = v.pipe(
  v.array(v.pipe(v.string(), v.check(isAssetId))),
  v.minLength(1),
  v.maxLength(10),
);

const Servable = v.object({
  kind: v.pipe(v.string(), v.regex(/^[a-z][\w-]*$/, 'must be one lower-case word')),
  title: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  price: v.union([
    v.pipe(v.bigint(), v.minValue(1n, 'must be above 0')),
    v.object({ burn: Burns }),
  ]),
  memo: v.optional(v.pipe(v.string(), v.maxBytes(256, 'must have at most 256 bytes'))),
  prizes: v.array(v.union([Positive, Chances])),
  lifeMinutes: v.optional(v.pipe(Positive, v.maxValue(15, 'must be at most 15'))),
});

/** A paid order is served whatever it says, so a mistake in a feature's code must stop it here. */
export function checkOffer(offer: Offer): void {
  const [issue] = v.safeParse(Servable, offer, { abortEarly: true }).issues ?? [];
  if (issue) throw new Error(`This offer cannot be served: ${describeIssue(issue, 'it')}`);
  if (offer.pay === 'balance' && typeof offer.price !== 'bigint') {
    throw new Error('This offer cannot be served: a balance holds no NFTs');
  }
}

/** The templates that a prize may be. */
export function templatesOf(prize: Prize): number[] {
  return typeof prize === 'number' ? [prize] : prize.map(({ template_id }) => template_id);
}
