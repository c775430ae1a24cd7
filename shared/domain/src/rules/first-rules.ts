import { MAINNET_TEMPLATES } from '../nfts/template-ids';
import type { Rules } from './rules';

/**
 * Version 1 on mainnet. Never edit it: orders of format 1 were drawn under these odds, and remotes
 * of format 1 show these prices.
 */
export const FIRST_RULES: Rules = {
  pass_price: 8000,
  breed_fees: { common: 250, uncommon: 350, rare: 500, epic: 800, legendary: 1200, mythic: 1800 },
  odds: {
    common: { mint_chance: 35, children: { common: 100 } },
    uncommon: { mint_chance: 45, children: { uncommon: 80, common: 20 } },
    rare: { mint_chance: 55, children: { rare: 70, uncommon: 25, common: 5 } },
    epic: { mint_chance: 65, children: { epic: 65, rare: 25, uncommon: 8, common: 2 } },
    legendary: {
      mint_chance: 75,
      children: { legendary: 60, epic: 25, rare: 10, uncommon: 4, common: 1 },
    },
    mythic: {
      mint_chance: 85,
      children: { mythic: 55, legendary: 30, epic: 10, rare: 4, uncommon: 1 },
    },
    two_mythics: { mint_chance: 100, children: { mythic: 100 } },
  },
  cooldown_hours: 0,
  templates: MAINNET_TEMPLATES,
};
