import { MAINNET_TEMPLATES, TemplateIds } from '@bananas/domain/nfts/template-ids';
import { Amount, Count, List, PositiveCount } from '@bananas/domain/wire/setting-values';
import { AccountName, ChainId } from '@bananas/domain/wire/values';
import { PrivateKey } from '@wharfkit/antelope';
import { AUTHORITY_SETTINGS } from '../database/authority';
import {
  type Env,
  type FeatureSettings,
  parseSettings,
  wrongSettings,
} from '../input/parse-settings';
import * as v from 'valibot';

export type { Env };

const ExactUrl = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/, 'must be an http(s) address'));
const Url = v.pipe(
  ExactUrl,
  v.transform((url) => url.replace(/\/+$/, '')),
);
const Hosts = v.pipe(List, v.array(Url), v.minLength(1, 'must list at least one host'));
const Secret = v.pipe(v.string(), v.minLength(32, 'must be at least 32 characters'));
const Templates = v.pipe(v.string(), v.parseJson(undefined, 'must be JSON'), TemplateIds);
/** By their names. A project that has only the legacy key may give an empty object. */
const SecretKeys = v.pipe(
  v.string(),
  v.parseJson(undefined, 'must be JSON'),
  v.record(v.string(), v.string()),
);

function readKey(text: string): PrivateKey | null {
  try {
    return PrivateKey.from(text);
  } catch {
    return null;
  }
}

/** The platform's part of the functions' environment. The manual shows each one's comment. */
export const Settings = v.object({
  /** The site's address. Wallet proofs and tokens name it. */
  SITE_ORIGIN: Url,
  /** The chain's id. */
  CHAIN_ID: ChainId,
  /** Chain nodes, separated by commas. */
  CHAIN_HOSTS: Hosts,
  /** AtomicAssets indexes, separated by commas. */
  INDEX_HOSTS: Hosts,
  /** Hyperion services, separated by commas. Put the one with the full history first. */
  HISTORY_HOSTS: Hosts,
  /** The AtomicAssets collection. */
  COLLECTION: AccountName,
  /** The account of the BANANAS contract. */
  TOKEN_CONTRACT: AccountName,
  /** The account that pays withdrawals. */
  TREASURY_ACCOUNT: AccountName,
  /** The account that mints. It may be the treasury. */
  MINTER_ACCOUNT: AccountName,
  /** The permission of both accounts that the backend signs under. */
  HOT_PERMISSION: AccountName,
  /** That permission's private key. */
  HOT_KEY: v.pipe(
    v.string(),
    v.transform(readKey),
    v.instance(PrivateKey, 'must be a private key'),
  ),
  /** Signs collectors' sign-in tokens. Random, and at least 32 characters. */
  WALLET_TOKEN_SECRET: Secret,
  /** Lets the schedule call the worker. Random, and at least 32 characters. */
  WORKER_SECRET: Secret,
  /** The one login that opens the dev panel. */
  DEVELOPER_EMAIL: v.pipe(v.string(), v.email('must be an email address'), v.toLowerCase()),
  /** The project's address. Supabase supplies it. */
  SUPABASE_URL: Url,
  /** The project's secret keys. Supabase supplies them. */
  SUPABASE_SECRET_KEYS: v.optional(SecretKeys),
  /** The legacy key, used only if there is no secret key. Supabase supplies it. */
  SUPABASE_SERVICE_ROLE_KEY: v.optional(v.string()),
  ...AUTHORITY_SETTINGS,

  /** The config's `templates` on one line, for version 1 of the rules only. Mainnet's by default. */
  TEMPLATES: v.optional(Templates, JSON.stringify(MAINNET_TEMPLATES)),
  /** The smallest withdrawal, in BANANAS. */
  MIN_WITHDRAWAL: v.optional(Amount, '0.01'),
  /** Blocks from a payment to the block that decides its draw. */
  DRAW_DISTANCE: v.optional(PositiveCount, '24'),

  /** Calls from one signed-in account, or else from one address to one function. */
  RATE_LIMIT_PER_MINUTE: v.optional(Count, '600'),
  /** What one chain or history host allows. Callers get shares of it. */
  HOST_REQUESTS_PER_MINUTE: v.optional(PositiveCount, '600'),
  /** Reports of how releases load, for all visitors. One address gets a twentieth. */
  RELEASE_REPORTS_PER_MINUTE: v.optional(Count, '1200'),
  /** Log uploads, for all visitors. One address gets a tenth. */
  LOG_UPLOADS_PER_MINUTE: v.optional(Count, '120'),
  /** Jobs or reads that one call or worker round works on at once. */
  PARALLEL_REQUESTS: v.optional(PositiveCount, '4'),
  /** How long a signed withdrawal or mint stays valid. */
  PAYOUT_EXPIRY_SECONDS: v.optional(Count, '60'),
  /** How often the worker runs the health checks while it has work. At rest it is once a minute. */
  HEALTH_CHECK_SECONDS: v.optional(PositiveCount, '30'),
  /** How often the worker calls a feature whose steps have no work. Each time is a billed call. */
  FEATURE_ROUND_SECONDS: v.optional(Count, '60'),
  /** How long the worker waits for a feature's steps and checks. */
  FEATURE_TIMEOUT_SECONDS: v.optional(PositiveCount, '20'),
  /** The Slack or Discord webhook that gets alerts. */
  ALERT_WEBHOOK_URL: v.optional(ExactUrl),
});
export type Settings = v.InferOutput<typeof Settings> & {
  /** Opens Supabase's auth and storage. It is of either kind: secret, or the legacy service key. */
  supabaseKey: string;
  /** As it was given, for the features' own settings. */
  env: Env;
};

export const SETTING_NAMES: readonly string[] = Object.keys(Settings.entries);

export function readSettings(env: Env, features: readonly FeatureSettings[] = []): Settings {
  // All together first, so that one message names every setting that is wrong.
  const others = features.map(({ entries }) => entries);
  if (others.length > 0) parseSettings(Object.assign({}, Settings.entries, ...others), env);
  const own = parseSettings(Settings.entries, env);
  // The legacy key comes last: Supabase goes on supplying it after the owner has turned it off.
  const { SUPABASE_SECRET_KEYS: keys = {}, SUPABASE_SERVICE_ROLE_KEY: legacyKey } = own;
  const supabaseKey = keys.default ?? Object.values(keys)[0] ?? legacyKey;
  if (supabaseKey) return { ...own, supabaseKey, env };
  throw wrongSettings('there is no key in SUPABASE_SECRET_KEYS or SUPABASE_SERVICE_ROLE_KEY');
}
