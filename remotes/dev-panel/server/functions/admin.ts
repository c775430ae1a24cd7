import {
  AccountAnswer,
  AdminQuery,
  AdminRequest,
  ChecksAnswer,
  ControlsAnswer,
  FundsAnswer,
  HealthAnswer,
  QueueAnswer,
  ReleasesAnswer,
  UsersAnswer,
} from '../../contract/admin';
import { HistoryAnswer } from '@bananas/staking/contract/history';
import { OrdersAnswer } from '@bananas/breeding/contract/orders';
import type * as v from 'valibot';
import type { Deps, Handler } from '@bananas/backend/deps';
import { answer } from '@bananas/backend/http/answer';
import { parseInput, readBody, requireMethod } from '@bananas/backend/http/read-body';
import { listOrders } from '@bananas/breeding/server';
import { accountHistory } from '@bananas/staking/server';
import { releaseHealth } from '@bananas/backend/releases/release-health';
import { requireDeveloper } from '@bananas/backend/supabase/require-developer';
import { describeAccount } from '../describe-account';
import { describeChecks } from '../describe-checks';
import { describeFunds } from '../describe-funds';
import { describeHealth } from '../describe-health';
import { describeQueue } from '../describe-queue';
import { listUsers } from '../list-users';
import { refundItem, retryItem } from '../queue-actions';
import { changeControls, describeControls } from '../switches';

async function show(deps: Deps, query: v.InferOutput<typeof AdminQuery>): Promise<Response> {
  switch (query.view) {
    case 'users':
      return answer(UsersAnswer, await listUsers(deps));
    case 'controls':
      return answer(ControlsAnswer, await describeControls(deps));
    case 'funds':
      return answer(FundsAnswer, await describeFunds(deps));
    case 'health':
      return answer(HealthAnswer, await describeHealth(deps));
    case 'checks':
      return answer(ChecksAnswer, await describeChecks(deps));
    case 'queue':
      return answer(QueueAnswer, await describeQueue(deps));
    case 'releases':
      return answer(ReleasesAnswer, { releases: await releaseHealth(deps) });
    case 'account':
      return answer(AccountAnswer, await describeAccount(deps.db, query.account));
    case 'history':
      return answer(HistoryAnswer, await accountHistory(deps.db, query.account, query.before));
    case 'orders':
      return answer(OrdersAnswer, await listOrders(deps, query.account, query.before));
  }
}

/** An action answers with the view that it changed. */
const admin: Handler = async (request, deps) => {
  requireMethod(request, 'GET', 'POST');
  await requireDeveloper(request, deps);
  if (request.method === 'GET') {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    return show(deps, query.users === '1' ? { view: 'users' } : parseInput(AdminQuery, query));
  }

  const payload = await readBody(request, AdminRequest);
  if (payload.action === 'set_controls') {
    await changeControls(deps.db, payload);
    return show(deps, { view: 'controls' });
  }
  await (payload.action === 'retry' ? retryItem : refundItem)(deps, payload.id, payload.based_on);
  return show(deps, { view: 'queue' });
};
admin.isTrusted = true;

export default admin;
