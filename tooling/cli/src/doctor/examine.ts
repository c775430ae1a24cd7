import { readSettings, type Env, type Settings } from '@bananas/backend/settings';
import { getInfo } from '@bananas/clients/chain/get-info';
import { raceHosts } from '@bananas/clients/fail-over';
import { errorMessage } from '@bananas/domain/errors';
import type { SiteConfig } from '@bananas/domain/site-config';
import { checkAgreement, checkBackend, checkTreasury } from './check-backend';
import { checkMintRight, checkTemplates, checkToken } from './check-collection';
import { checkChainHost, checkHistoryHost, checkIndexHost, connect } from './check-hosts';
import { checkSigner } from './check-signer';
import { attempt, fail, warn, type Finding } from './finding';

const NEEDS_SECRETS = 'The hot key, the treasury and the minter were not checked';
const MEND_HOSTS = 'Mend the chain hosts, then run this again.';

function readOptionalSettings(env: Env | undefined): { settings?: Settings; findings: Finding[] } {
  if (!env)
    return { findings: [warn(NEEDS_SECRETS, "Add --secrets with the functions' settings.")] };
  try {
    return { settings: readSettings(env), findings: [] };
  } catch (error) {
    const mend = `Correct the secrets file. ${NEEDS_SECRETS}.`;
    return { findings: [fail(errorMessage(error), mend)] };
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
    attempt('The token', MEND_HOSTS, () => checkToken(chain, tokenContract)),
    attempt('The templates', MEND_HOSTS, () => checkTemplates(chain, config)),
  ];
  if (!settings) return open;
  const { TREASURY_ACCOUNT: treasury, MINTER_ACCOUNT: minter } = settings;
  return [
    ...open,
    attempt("The minter's rights", MEND_HOSTS, () => checkMintRight(chain, collection, minter)),
    attempt('The treasury', 'Mend the token and the chain hosts, then run this again.', () =>
      checkTreasury(chain, config, treasury),
    ),
    checkEach([treasury, minter], (name) =>
      attempt(`The account ${name}`, MEND_HOSTS, () => checkSigner(chain, settings, name)),
    ),
  ];
}

/** Only reads. `env` holds the functions' settings, without which the accounts stay unchecked. */
export async function examine(config: SiteConfig, env: Env | undefined): Promise<Finding[]> {
  const { settings, findings } = readOptionalSettings(env);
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
    checkEach(settings?.HISTORY_HOSTS ?? [], (host) =>
      checkHistoryHost(host, settings?.TREASURY_ACCOUNT ?? ''),
    ),
    checkBackend(config),
    ...(info ? checkOnChain(sound, config, settings) : []),
  ]);
  return [
    ...(settings ? checkAgreement(config, settings) : findings),
    ...ofHosts,
    ...rest.flat(),
    ...(info ? [] : [fail('Nothing on chain was checked: no chain host is sound', MEND_HOSTS)]),
  ];
}
