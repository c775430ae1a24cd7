/** How a public node treats its callers. */
export interface NodeLimits {
  minDelayMs: number;
  maxDelayMs: number;
  /** It answers 429 above this rate, once a burst is used up. */
  perSecond: number;
  burst: number;
}

/** How patient the sandbox's world is. */
export interface Profile {
  /** How far the last final block is behind the head. A block takes half a second. */
  finalityBlocks: number;
  /** How many blocks after a payment its draw's block is. */
  drawDistance: number;
  workerPeriodSeconds: number;
  /** As in production, a period has a round only if the database says that one is due. */
  workerRests: boolean;
  chainHostCount: number;
  /** How many blocks a chain host keeps. All of them by default. */
  keptBlocks?: number;
  nodeLimits?: NodeLimits;
  hasIndexQuota: boolean;
  /** The database's region, which the site then names in every call. */
  region?: string;
  /** Settings that replace production's rate limits. */
  rateLimits: Readonly<Record<string, string>>;
}

export type ProfileName = 'quick' | 'wax';

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  quick: {
    finalityBlocks: 4,
    drawDistance: 2,
    workerPeriodSeconds: 2,
    workerRests: false,
    chainHostCount: 2,
    hasIndexQuota: false,
    // Every caller has one address here, and scripts are welcome.
    rateLimits: {
      RATE_LIMIT_PER_MINUTE: '60000',
      HOST_REQUESTS_PER_MINUTE: '600000',
      SCANNER_INDEX_CALLS_PER_MINUTE: '60000',
      LOG_UPLOADS_PER_MINUTE: '60000',
      RELEASE_REPORTS_PER_MINUTE: '60000',
      FEATURE_ROUND_SECONDS: '0',
    },
  },
  wax: {
    finalityBlocks: 330,
    drawDistance: 24,
    workerPeriodSeconds: 10,
    workerRests: true,
    chainHostCount: 3,
    keptBlocks: 172_800,
    nodeLimits: { minDelayMs: 100, maxDelayMs: 300, perSecond: 10, burst: 20 },
    hasIndexQuota: true,
    region: 'eu-central-1',
    rateLimits: {},
  },
};

/** For tests that move the clock themselves: a block is final after one second. */
export const TEST_PROFILE: Profile = { ...PROFILES.quick, finalityBlocks: 2 };
