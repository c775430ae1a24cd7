// What the operator's commands use.
export { addRules, parseRules, previewRules } from './rules/change-rules';
export { currentRules } from './rules/read-rules';
export { default as breedingSettings } from './settings/breeding';
