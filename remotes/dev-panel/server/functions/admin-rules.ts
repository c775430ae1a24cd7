import { handleCall } from '@bananas/backend/http/handle-call';
import { addRules, parseRules, previewRules } from '@bananas/backend/rules/change-rules';
import { changeRules } from '../../contract/rules';

export default handleCall(changeRules, ({ action, based_on, rules }, deps) =>
  (action === 'set' ? addRules : previewRules)(deps, parseRules(rules), based_on),
);
