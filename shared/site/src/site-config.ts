import * as v from 'valibot';
import { MAINNET_TEMPLATES, TemplateIds } from '@bananas/domain/nfts/template-ids';
import { AccountName, ChainId } from '@bananas/domain/wire/values';
import { Announcements } from './announcements';
import { Need } from './needs';

const Url = v.pipe(v.string(), v.regex(/^https?:\/\/[^\s/]+\S*$/, 'must be an http(s) address'));
const Host = v.pipe(
  Url,
  v.transform((url) => url.replace(/\/+$/, '')),
);
const Hosts = v.pipe(v.array(Host), v.minLength(1, 'must list at least one host'));

/** `config.json`: all that differs between the sandbox, testnet and mainnet. */
export const SiteConfig = v.object({
  chainId: ChainId,
  collection: AccountName,
  tokenContract: AccountName,
  /** Stands in until the browser has the rules. */
  templates: v.optional(TemplateIds, MAINNET_TEMPLATES),
  chainHosts: Hosts,
  indexHosts: Hosts,
  /** A CID is fetched from `{gateway}/ipfs/{cid}`. */
  ipfsGateways: Hosts,
  /** A second origin that serves the site folder. Remotes are loaded from there when it is set. */
  remotesUrl: v.optional(Host),
  backend: v.object({
    url: Host,
    publicKey: v.pipe(
      v.string(),
      v.regex(/^\S+$/, "must be the project's public key"),
      v.regex(/^(?!sb_secret_)/, 'must be the publishable key: every visitor can read this file'),
    ),
    /** Where the functions run: the database's region. Without it they run nearest the caller. */
    region: v.optional(
      v.pipe(v.string(), v.regex(/^[a-z]+-[a-z]+-\d$/, 'must be a region, such as eu-central-1')),
    ),
  }),
  wallets: v.object({
    anchorRelay: Host,
    /** A page that Launch opens in place of the Anchor app. It holds `{id}` where the request goes. */
    anchorLauncher: v.optional(Url),
    cloudWallet: Host,
    resourceProvider: v.optional(Host),
    /** A script that stands in for Wombat's extension in a browser that has none. */
    wombatScript: v.optional(Url),
  }),
  /** `asset` and `transaction` hold `{id}` where the id goes. */
  links: v.object({
    market: Url,
    collection: Url,
    drop: Url,
    freeDrop: Url,
    asset: Url,
    transaction: Url,
  }),
  announcements: v.optional(Announcements),
  /** What remotes may do beyond the usual. Each lists its own in `needs`. */
  allow: v.optional(v.array(Need)),
  /** Shows a bar that says so and links to `/sandbox`. */
  sandbox: v.optional(v.boolean(), false),
  /** Lets a developer point a remote at a loopback dev server, for their own browser. */
  allowRemoteOverrides: v.optional(v.boolean(), false),
});
export type SiteConfig = v.InferOutput<typeof SiteConfig>;
