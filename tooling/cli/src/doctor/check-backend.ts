import type { Settings } from '@bananas/backend/deps/settings';
import { getTokenBalance } from '@bananas/clients/chain/token';
import type { Connection } from '@bananas/clients/connection';
import { request } from '@bananas/clients/request';
import { formatAmount } from '@bananas/domain/money/amount';
import type { SiteConfig } from '@bananas/site/site-config';
import { listTemplateIds, type TemplateIds } from '@bananas/domain/nfts/template-ids';
import { TotalsAnswer } from '@bananas/staking/contract/totals';
import { connect } from './check-hosts';
import { attempt, fail, ok, warn, type Finding } from './finding';

function readTotals({ backend }: SiteConfig): Promise<TotalsAnswer> {
  const call = { path: '/functions/v1/staking', body: { action: 'totals' }, answer: TotalsAnswer };
  return request(connect(backend.url), call);
}

export function checkBackend(config: SiteConfig): Promise<Finding[]> {
  const subject = `Backend ${config.backend.url}`;
  const deploy =
    'Check the address, push the migrations, set the secrets and deploy the functions.';
  return attempt(subject, deploy, async () => {
    const { burned_units, pool_left_units } = await readTotals(config);
    if (burned_units === null) {
      const remedy = "Check CHAIN_HOSTS and TOKEN_CONTRACT in the deployed functions' secrets.";
      return fail(`${subject} cannot read the token on chain`, remedy);
    }
    return ok(
      `${subject} answers, with ${formatAmount(pool_left_units, 0)} BANANAS left in the pool`,
    );
  });
}

export function checkProject({ backend }: SiteConfig): Promise<Finding[]> {
  const subject = "The config's public key";
  const remedy = "Copy the publishable key from the project's API settings.";
  return attempt(subject, remedy, async () => {
    const reply = await fetch(`${backend.url}/auth/v1/settings`, {
      headers: { apikey: backend.publicKey },
      signal: AbortSignal.timeout(8000),
    });
    await reply.body?.cancel();
    if (!reply.ok) return fail(`${subject} gets HTTP ${reply.status} from Supabase`, remedy);
    if (backend.region || !backend.url.endsWith('.supabase.co')) return ok(`${subject} works`);
    const text = 'Functions run nearest each caller, which may be far from the database';
    return warn(text, "Set backend.region in the config to the database's region.");
  });
}

function show(value: string | TemplateIds): string {
  return typeof value === 'string' ? value : listTemplateIds(value).join(' ');
}

export function checkAgreement(config: SiteConfig, settings: Settings): Finding[] {
  const pairs = [
    ['chainId', 'CHAIN_ID'],
    ['collection', 'COLLECTION'],
    ['tokenContract', 'TOKEN_CONTRACT'],
    ['templates', 'TEMPLATES'],
  ] as const;
  const findings = pairs
    .filter(([field, setting]) => show(config[field]) !== show(settings[setting]))
    .map(([field, setting]) =>
      fail(
        `The config's ${field} is ${show(config[field])}, but ${setting} is ${show(settings[setting])}`,
        'Correct the one that is wrong: the site and the functions must agree.',
      ),
    );
  return findings.length > 0 ? findings : [ok('The config and the secrets agree')];
}

export async function checkTreasury(
  chain: Connection,
  config: SiteConfig,
  treasury: string,
): Promise<Finding> {
  const balance = await getTokenBalance(chain, config.tokenContract, treasury);
  const text = `The treasury ${treasury} holds ${formatAmount(balance)} BANANAS`;
  const remedy = `Send BANANAS to ${treasury}. The dev panel shows how much is owed today.`;
  if (balance === 0n) return fail(text, remedy);
  // A backend that does not answer is a finding of its own.
  const reserved = (await readTotals(config).catch(() => undefined))?.reserved_units ?? 0n;
  return balance < reserved
    ? warn(`${text}, and active stakes can still earn ${formatAmount(reserved, 0)}`, remedy)
    : ok(text);
}
