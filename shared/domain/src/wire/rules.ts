import * as v from 'valibot';
import { defineCall } from './call';
import { byRarity } from '../nfts/rarity';

const Numbers = v.object(byRarity(() => v.number()));
const Odds = v.object({
  mint_chance: v.number(),
  children: v.object(byRarity(() => v.optional(v.number()))),
});
const Templates = v.object({ pass: v.number(), children: Numbers, land: Numbers });

/** The rules in force. The server checked them when they were set, so this checks only their shape. */
export const RulesAnswer = v.object({
  version: v.number(),
  pass_price: v.number(),
  pass_price_units: v.string(),
  breed_fees: Numbers,
  breed_fees_units: v.object(byRarity(() => v.string())),
  odds: v.object({ ...byRarity(() => Odds), two_mythics: Odds }),
  cooldown_hours: v.number(),
  templates: Templates,
  /** Those of earlier versions, newest first. Their NFTs keep their part in the game. */
  earlier_templates: v.array(Templates),
});
export type RulesAnswer = v.InferOutput<typeof RulesAnswer>;

export const RULES_CALL = defineCall({
  name: 'rules',
  method: 'GET',
  payload: v.object({}),
  answer: RulesAnswer,
});
