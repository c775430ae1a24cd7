import * as v from 'valibot';
import { MAINNET_TEMPLATES, TemplateIds } from '@bananas/domain/nfts/template-ids';
import { AccountName, ChainId } from '@bananas/domain/wire/values';
import { Announcements } from './announcements';
import type { Brand } from './brand';
import { Need } from './needs';

const Url = v.pipe(v.string(), v.regex(/^https?:\/\/[^\s/]+\S*$/, 'must be an http(s) address'));
const Host = v.pipe(
  Url,
  v.transform((url) => url.replace(/\/+$/, '')),
);
const Hosts = v.pipe(v.array(Host), v.minLength(1, 'must list at least one host'));

const Words = v.optional(v.string());
/** The part of a brand that the shell draws. `OwnerConfig` checks all of it. */
const DrawnBrand = v.object({
  title: Words,
  tagline: Words,
  description: Words,
  logo: Words,
  heroCards: v.optional(v.array(v.object({ title: v.string(), text: Words }))),
  social: v.optional(v.array(v.object({ label: v.string(), url: Url }))),
});

/** `config.json`: all that differs between the sandbox, testnet and mainnet. */
export const SiteConfig = v.object({
  /** The same as the setting `CHAIN_ID`. */
  chainId: ChainId,
  /** The same as the setting `COLLECTION`. */
  collection: AccountName,
  /** The same as the setting `TOKEN_CONTRACT`. */
  tokenContract: AccountName,
  /** Template ids, mainnet's by default. They stand in until the browser has the rules. */
  templates: v.optional(TemplateIds, MAINNET_TEMPLATES),
  /** Chain nodes, tried in order. */
  chainHosts: Hosts,
  /** AtomicAssets indexes, tried in order. */
  indexHosts: Hosts,
  /** Tried in order for each picture. A CID is fetched from `{gateway}/ipfs/{cid}`. */
  ipfsGateways: Hosts,
  /** The site's own address, which link previews need for their picture. `deploy` sets it. */
  siteUrl: v.optional(Host),
  /** A second origin that serves the site folder. Remotes are loaded from there when it is set. */
  remotesUrl: v.optional(Host),
  /** The Supabase project. */
  backend: v.object({
    /** Its address. */
    url: Host,
    /** Its publishable key, or the legacy anon key. */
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
  /** The wallets' services. Wombat needs none. */
  wallets: v.object({
    /** Carries requests to Anchor, and its answers back. */
    anchorRelay: Host,
    /** A page that Launch opens in place of the Anchor app. It holds `{id}` where the request goes. */
    anchorLauncher: v.optional(Url),
    /** The origin of the Cloud Wallet's popup. */
    cloudWallet: Host,
    /** Cosigns Anchor's transactions, for free or for a fee that the player accepts or skips. */
    resourceProvider: v.optional(Host),
    /** A script that stands in for Wombat's extension in a browser that has none. */
    wombatScript: v.optional(Url),
  }),
  /** Pages of other sites. `asset` and `transaction` hold `{id}` where the id goes. */
  links: v.object({
    market: Url,
    collection: Url,
    drop: Url,
    freeDrop: Url,
    asset: Url,
    transaction: Url,
  }),
  /** The owner's words and pictures. What it leaves out stays as it comes. */
  brand: v.optional(
    v.custom<Brand>((brand) => v.is(DrawnBrand, brand), 'must pass "bananas configure"'),
  ),
  /** The texts at the top of the home page. */
  announcements: v.optional(Announcements),
  /** What remotes may do beyond the usual. Each lists its own in `needs`. */
  allow: v.optional(v.array(Need)),
  /** Shows a bar that says so and links to `/sandbox`. */
  sandbox: v.optional(v.boolean(), false),
  /** Lets the dev panel load a remote from loopback, in that browser alone. For staging only. */
  allowRemoteOverrides: v.optional(v.boolean(), false),
});
export type SiteConfig = v.InferOutput<typeof SiteConfig>;
