import { handleCall, knownTemplates } from '@bananas/backend';
import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { RULES_CALL } from '@bananas/domain/wire/rules';
import { currentRules } from '../rules/read-rules';

export default handleCall(RULES_CALL, async (_, deps) =>
  toRulesAnswer(await currentRules(deps), (await knownTemplates(deps)).earlier),
);
