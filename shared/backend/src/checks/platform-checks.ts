import type { Check } from '../health/check';
import fees from './fees';
import follower from './follower';
import jobs from './jobs';
import orders from './orders';
import releases from './releases';
import resources from './resources';
import steps from './steps';
import treasury from './treasury';
import unknown_payouts from './unknown-payouts';

/** By their public names. */
export const PLATFORM_CHECKS: Readonly<Record<string, Check>> = {
  fees,
  follower,
  jobs,
  orders,
  releases,
  resources,
  steps,
  treasury,
  unknown_payouts,
};
