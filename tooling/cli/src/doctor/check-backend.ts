import type { Settings } from '@bananas/backend/settings';
import { getTokenBalance } from '@bananas/clients/chain/token';
import type { Connection } from '@bananas/clients/connection';
import { request } from '@bananas/clients/request';
import { formatAmount } from '@bananas/domain/amount';
import type { SiteConfig } from '@bananas/domain/site-config';
import { listTemplateIds, type TemplateIds } from '@bananas/domain/template-ids';
import { TotalsAnswer } from '@bananas/domain/wire/totals';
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
      const mend = "Check CHAIN_HOSTS and TOKEN_CONTRACT in the deployed functions' secrets.";
      return fail(`${subject} cannot read the token on chain`, mend);
    }
    return ok(
      `${subject} answers, with ${formatAmount(pool_left_units, 0)} BANANAS left in the pool`,
    );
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
  const mend = `Send BANANAS to ${treasury}. The dev panel shows how much is owed today.`;
  if (balance === 0n) return fail(text, mend);
  // A backend that does not answer is a finding of its own.
  const reserved = (await readTotals(config).catch(() => undefined))?.reserved_units ?? 0n;
  return balance < reserved
    ? warn(`${text}, and active stakes can still earn ${formatAmount(reserved, 0)}`, mend)
    : ok(text);
}
