import type { Env, Settings } from '@bananas/backend/deps/settings';
import { getInfo } from '@bananas/clients/chain/get-info';
import { raceHosts } from '@bananas/clients/fail-over';
import { errorMessage } from '@bananas/domain/errors';
import type { SiteConfig } from '@bananas/site/site-config';
import { describeFeatureSettings, readAllSettings } from '../read-all-settings';
import { checkAgreement, checkBackend, checkProject, checkTreasury } from './check-backend';
import { checkMintRight, checkTemplates, checkToken } from './check-collection';
import { checkGateways } from './check-gateways';
import { checkHealth } from './check-health';
import { checkHistoryHosts } from './check-history';
import { checkChainHost, checkIndexHost, connect } from './check-hosts';
import { checkRules, readRules } from './check-rules';
import { checkSigner } from './check-signer';
import { attempt, fail, ok, warn, type Finding } from './finding';

const NEEDS_SECRETS = "The hot key, the minter's rights and the secrets were not checked";
const FIX_HOSTS = 'Fix the chain hosts, then run this again.';

async function readOptionalSettings(
  env: Env | undefined,
): Promise<{ settings?: Settings; findings: Finding[] }> {
  if (!env)
    return { findings: [warn(NEEDS_SECRETS, "Add --secrets with the functions' settings.")] };
  try {
    return { settings: await readAllSettings(env), findings: [] };
  } catch (error) {
    const remedy = `Correct the secrets file. ${NEEDS_SECRETS}.`;
    return { findings: [fail(errorMessage(error), remedy)] };
  }
}

async function checkEach(
  subjects: string[],
  check: (subject: string) => Promise<Finding[]>,
): Promise<Finding[]> {
  return (await Promise.all([...new Set(subjects)].map(check))).flat();
}

function checkOnChain(
  hosts: string[],
  config: SiteConfig,
  settings?: Settings,
): Promise<Finding[]>[] {
  const chain = connect(...hosts);
  const { collection, tokenContract } = config;
  const open = [
    attempt('The token', FIX_HOSTS, () => checkToken(chain, tokenContract)),
    attempt('The templates', FIX_HOSTS, () => checkTemplates(chain, config)),
  ];
  if (!settings) return open;
  const { TREASURY_ACCOUNT: treasury, MINTER_ACCOUNT: minter } = settings;
  return [
    ...open,
    attempt("The minter's rights", FIX_HOSTS, () => checkMintRight(chain, collection, minter)),
    attempt('The treasury', 'Fix the token and the chain hosts, then run this again.', () =>
      checkTreasury(chain, config, treasury),
    ),
    checkEach([treasury, minter], (name) =>
      attempt(`The account ${name}`, FIX_HOSTS, () => checkSigner(chain, settings, name)),
    ),
  ];
}

/** Only reads. `env` holds the functions' settings, without which the accounts stay unchecked. */
export async function examine(written: SiteConfig, env: Env | undefined): Promise<Finding[]> {
  const { settings, findings } = await readOptionalSettings(env);
  const rules = await readRules(written);
  // Once the owner has set rules, their templates are the game's, whatever the two files say.
  const ruled = rules && rules.version > 1 ? rules.templates : undefined;
  const config = { ...written, templates: ruled ?? written.templates };
  const chainHosts = [...config.chainHosts, ...(settings?.CHAIN_HOSTS ?? [])];
  // A host of another network, or one that is behind, would make every later finding wrong.
  const sound: string[] = [];
  const ofHosts = await checkEach(chainHosts, async (host) => {
    const found = await checkChainHost(host, config.chainId);
    if (found.every(({ level }) => level === 'ok')) sound.push(host);
    return found;
  });
  const info = await raceHosts(connect(...sound), getInfo).catch(() => undefined);

  const rest = await Promise.all([
    checkEach([...config.indexHosts, ...(settings?.INDEX_HOSTS ?? [])], (host) =>
      checkIndexHost(host, config, info?.head.number),
    ),
    ...(settings ? [checkHistoryHosts(settings)] : []),
    checkGateways(connect(...config.indexHosts), config),
    checkProject(config),
    checkBackend(config),
    checkHealth(config),
    ...(info ? checkOnChain(sound, config, settings) : []),
  ]);
  return [
    ...(settings
      ? checkAgreement(config, { ...settings, TEMPLATES: ruled ?? settings.TEMPLATES })
      : findings),
    ...(settings ? await describeFeatureSettings(settings.env) : []).flatMap((line) => ok(line)),
    ...checkRules(rules, written, settings),
    ...ofHosts,
    ...rest.flat(),
    ...(info ? [] : [fail('Nothing on chain was checked: no chain host is sound', FIX_HOSTS)]),
  ];
}
