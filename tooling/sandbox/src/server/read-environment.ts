import { describeIssue } from '@bananas/domain/text/describe-issue';
import { CodedError } from '@bananas/domain/errors';
import * as v from 'valibot';
import { PROFILES, type Profile } from '../timing/profiles';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface SandboxSettings {
  profile: Profile;
  /** Backend settings that change the game's rules or limits. No key or host is among them. */
  tuned: Record<string, string>;
  /** Backend settings that name services outside this process. */
  outside: Record<string, string>;
}

export const TUNABLE = [
  'REWARD_POOL',
  'MIN_WITHDRAWAL',
  'BREED_COOLDOWN_HOURS',
  'ROULETTE_ACCOUNTS',
  'PAYOUT_EXPIRY_SECONDS',
  ...Object.keys(PROFILES.quick.rateLimits),
];

const NOT_LOOPBACK =
  'must be an http(s) address on this machine, such as http://127.0.0.1:8888: ' +
  'the sandbox accepts only loopback';

export function isLoopback(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return /^https?:$/.test(protocol) && /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostname);
}

const Hosts = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
  v.check((hosts) => hosts.length > 0 && hosts.every(isLoopback), NOT_LOOPBACK),
  v.transform((hosts) => hosts.join()),
);

export const Variables = v.object({
  /** `quick`, or `wax`, which is as slow and as strict as WAX and its public hosts. */
  SANDBOX_PROFILE: v.optional(v.picklist(['quick', 'wax'], 'must be quick or wax'), 'quick'),
  /** How far the last final block is behind the head, at two a second. The profile's by default. */
  FINALITY_BLOCKS: v.optional(
    v.pipe(v.string(), v.regex(/^\d{1,4}$/, 'must be a whole number below 10,000'), v.toNumber()),
  ),
  /** Nodes for the backend, in place of the sandbox's. Loopback only. */
  CHAIN_HOSTS: v.exactOptional(Hosts),
  /** Indexes for the backend, in place of the sandbox's. Loopback only. */
  INDEX_HOSTS: v.exactOptional(Hosts),
  /** History services for the backend, in place of the sandbox's. Loopback only. */
  HISTORY_HOSTS: v.exactOptional(Hosts),
  /** Gets the alerts. Loopback only. */
  ALERT_WEBHOOK_URL: v.exactOptional(v.pipe(v.string(), v.check(isLoopback, NOT_LOOPBACK))),
});

function pick(environment: Environment, names: readonly string[]): Record<string, string> {
  const pairs = names.map((name) => [name, environment[name]?.trim()]);
  return Object.fromEntries(pairs.filter(([, value]) => value));
}

export function readEnvironment(environment: Environment): SandboxSettings {
  const parsed = v.safeParse(Variables, pick(environment, Object.keys(Variables.entries)));
  if (!parsed.success) {
    throw new CodedError('bad_settings', `${describeIssue(parsed.issues[0])}.`);
  }
  const { SANDBOX_PROFILE, FINALITY_BLOCKS, ...outside } = parsed.output;
  const profile = PROFILES[SANDBOX_PROFILE];
  return {
    profile: { ...profile, finalityBlocks: FINALITY_BLOCKS ?? profile.finalityBlocks },
    tuned: pick(environment, TUNABLE),
    outside,
  };
}
