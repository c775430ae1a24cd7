import { getAccount } from '@bananas/clients/chain/get-account';
import { isLow } from '@bananas/domain/resource-level';
import { defineCheck } from '../health/check';

const KINDS = ['cpu', 'ram', 'net'] as const;

export default defineCheck({
  title: 'CPU and RAM',
  remedy: 'Buy RAM for the account, or stake WAX or power up for its CPU and NET.',
  async run({ chain, settings }) {
    const problems: string[] = [];
    const causes: string[] = [];
    for (const name of new Set([settings.TREASURY_ACCOUNT, settings.MINTER_ACCOUNT])) {
      const account = await getAccount(chain, name);
      const role = name === settings.TREASURY_ACCOUNT ? 'treasury' : 'minter';
      const low = KINDS.filter((kind) => !account || isLow(kind, account[kind]));
      const lack = account
        ? `is low on ${low.map((kind) => kind.toUpperCase()).join(' and ')}`
        : 'is not on chain';
      if (low.length > 0) problems.push(`The ${role} ${name} ${lack}.`);
      causes.push(...(account ? low : ['missing']).map((kind) => `${name} ${kind}`));
    }
    return causes.length > 0 ? { sentence: problems.join(' '), causes } : undefined;
  },
});
