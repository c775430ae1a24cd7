import { FIRST_RULES } from '@bananas/domain/rules/first-rules';
import { toRulesAnswer } from '@bananas/domain/rules/rules-answer';
import { createTestHost, type TestHostOptions } from '@bananas/host/test-host';
import { render } from '@testing-library/react';
import { DevPage } from '../dev-page';
import { HEALTHY } from './healthy-views';

const STAKING = { name: 'staking', version: '1.2.0', loadMs: 80, failures: [], override: null };

/** `views` holds what `admin` answers or throws, by view or action. */
export function open(
  views: Record<string, unknown> = { ...HEALTHY },
  options: TestHostOptions = {},
) {
  const host = createTestHost({
    developer: 'dev@bananas.test',
    remotes: [STAKING],
    functions: {
      rules: () => toRulesAnswer({ ...FIRST_RULES, version: 1 }),
      admin: ({ query, body }) => {
        const answer = views[(body?.action as string) ?? query?.view ?? 'users'];
        return answer instanceof Error ? Promise.reject(answer) : answer;
      },
    },
    ...options,
  });
  render(<DevPage />, { wrapper: host.wrapper });
  return host;
}
