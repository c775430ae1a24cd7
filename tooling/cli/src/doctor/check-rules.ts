import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '@bananas/backend/deps/settings';
import { breedingSettings } from '@bananas/breeding/server';
import { request } from '@bananas/clients/request';
import { RulesAnswer } from '@bananas/domain/wire/rules';
import type { SiteConfig } from '@bananas/site/site-config';
import { connect } from './check-hosts';
import { fail, ok, warn, type Finding } from './finding';

/** Undefined when the backend does not give them. */
export function readRules({ backend }: SiteConfig): Promise<RulesAnswer | undefined> {
  const call = { path: '/functions/v1/rules', answer: RulesAnswer };
  return request(connect(backend.url), call).catch(() => undefined);
}

export function checkRules(
  rules: RulesAnswer | undefined,
  config: SiteConfig,
  settings: Settings | undefined,
): Finding[] {
  if (!rules) {
    const text =
      'The backend does not give the rules, so the site shows no price and sells nothing';
    return [fail(text, 'Push the migrations and deploy the functions.')];
  }
  const findings = [ok(`Version ${rules.version} of the rules is in force`)];
  if (!isDeepStrictEqual(config.templates, rules.templates)) {
    const remedy = 'Copy "templates" from "bananas rules get" into the config, for older remotes.';
    findings.push(warn("The config's templates are not those of the rules", remedy));
  }
  const given = settings && [settings.TEMPLATES, breedingSettings(settings).BREED_COOLDOWN_HOURS];
  const kept = [rules.templates, rules.cooldown_hours];
  if (given && rules.version === 1 && !isDeepStrictEqual(given, kept)) {
    const text = 'TEMPLATES or BREED_COOLDOWN_HOURS differs from the rules, and has no effect';
    findings.push(warn(text, 'Change the rules with "bananas rules set", or in the dev panel.'));
  }
  return findings;
}
