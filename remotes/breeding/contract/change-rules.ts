import { defineCall } from '@bananas/domain/wire/call';
import { RulesVersion } from '@bananas/domain/wire/values';
import * as v from 'valibot';
import { Payback } from './payback';

export const RulesChange = v.object({
  /** The number that the new rules have, or would get. */
  version: v.number(),
  changes: v.array(v.object({ rule: v.string(), from: v.string(), to: v.string() })),
  /** Under the rules before and after, at today's power. */
  payback: v.object({ from: Payback, to: Payback }),
});
export type RulesChange = v.InferOutput<typeof RulesChange>;

/** `preview` makes every check that `set` does, and changes nothing. */
export const changeRules = defineCall({
  name: 'admin-rules',
  auth: 'developer',
  payload: v.object({
    action: v.picklist(['preview', 'set']),
    /** The version that the developer looked at. */
    based_on: RulesVersion,
    /** Checked apart, so that the refusal names every fault in them. */
    rules: v.optional(v.unknown()),
  }),
  answer: RulesChange,
});
