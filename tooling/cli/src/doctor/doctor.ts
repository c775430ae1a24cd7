import { request } from '@bananas/clients/request';
import { CodedError, errorMessage } from '@bananas/domain/errors';
import { SiteConfig } from '@bananas/site/site-config';
import * as v from 'valibot';
import { readJson } from '../read-json';
import { readSecrets } from '../read-secrets';
import { connect } from './check-hosts';
import { examine } from './examine';

async function readConfig(source: string): Promise<SiteConfig> {
  if (/^https?:\/\//.test(source)) {
    const site = source.replace(/\/(config\.json)?$/, '');
    return request(connect(site), { path: '/config.json', answer: SiteConfig }).catch((error) => {
      throw new CodedError(
        'no_config',
        `${site} has no usable config.json: ${errorMessage(error)}`,
      );
    });
  }
  const given = await readJson(source, SiteConfig);
  if (!given) throw new CodedError('no_config', `${source} does not exist.`);
  return v.parse(SiteConfig, given);
}

export async function doctor(source: string, { secrets }: { secrets?: string }): Promise<void> {
  const config = await readConfig(source);
  const env = await readSecrets(secrets);
  const findings = await examine(config, secrets || env.HOT_KEY ? env : undefined);
  for (const { level, text, remedy } of findings) {
    console.log(`${level.padEnd(6)}${text}${remedy ? `\n      To fix it: ${remedy}` : ''}`);
  }
  const failures = findings.filter(({ level }) => level === 'fail').length;
  if (failures > 0) throw new CodedError('doctor_failed', `${failures} check(s) failed.`);
  console.log('No check failed.');
}
