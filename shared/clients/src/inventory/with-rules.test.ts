import { MAINNET_TEMPLATES } from '@bananas/domain/nfts/template-ids';
import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { expect, test } from 'vitest';
import { withRules } from './with-rules';

const nfts = [1, 2, 3].map((templateId) => ({ templateId, role: { kind: 'other' } }));

test('rules that agree with the config cost no copy of the list', () => {
  const rules = toRulesAnswer({ ...FIRST_RULES, version: 1 });
  expect(withRules(nfts, MAINNET_TEMPLATES, rules)).toBe(nfts);
});

test('templates that only the rules name get their roles, those of earlier versions too', () => {
  const templates = { ...MAINNET_TEMPLATES, land: { ...MAINNET_TEMPLATES.land, epic: 1 } };
  const earlier = [{ ...MAINNET_TEMPLATES, pass: 2 }];
  const rules = toRulesAnswer({ ...FIRST_RULES, version: 3, templates }, earlier);
  expect(withRules(nfts, MAINNET_TEMPLATES, rules).map(({ role }) => role)).toEqual([
    { kind: 'land', rarity: 'epic' },
    { kind: 'pass' },
    { kind: 'other' },
  ]);
});
