import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { RulesAnswer } from '@bananas/domain/wire/rules';
import type { Handler } from '../deps';
import { answer } from '../http/answer';
import { requireMethod } from '../http/read-body';
import { currentRules, templatesOf } from '../rules/read-rules';

const rules: Handler = async (request, deps) => {
  requireMethod(request, 'GET');
  const current = await currentRules(deps);
  const { earlier } = await templatesOf(deps, current);
  return answer(RulesAnswer, toRulesAnswer(current, earlier));
};

export default rules;
