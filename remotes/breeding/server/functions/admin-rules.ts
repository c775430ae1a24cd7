import { handleCall } from '@bananas/backend';
import { changeRules } from '../../contract/change-rules';
import { addRules, parseRules, previewRules } from '../rules/change-rules';

export default handleCall(changeRules, ({ action, based_on, rules }, deps) =>
  (action === 'set' ? addRules : previewRules)(deps, parseRules(rules), based_on),
);
