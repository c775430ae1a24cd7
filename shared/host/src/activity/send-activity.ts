import { v7 as uuidV7 } from 'uuid';
import type { AnswerSchema } from '../services/api-types';
import { callFunction } from '../services/backend';
import { toast } from '../services/toast';
import { ensureWalletToken, walletStore } from '../services/wallet';
import {
  type ActivityState,
  addRecord,
  findRecord,
  removeRecord,
  rereadRecord,
  updateRecord,
} from './activity-store';
import { ABANDONED_MS, checkActivity } from './check-activity';
import { readRefusal, wasTurnedAway } from './read-refusal';

export interface ActivityOutcome {
  state: 'done' | 'failed';
  message: string;
  description?: string;
}

export interface ActivityCall<Answer> {
  kind: string;
  /** As the list shows it: "Withdraw 1,000 BANANAS". */
  title: string;
  /** The function. It must do its work under `runOnce`, which keeps the receipt. */
  name: string;
  /** A function may open the wallet. The action is "not sent" until it returns. */
  body: Record<string, unknown> | (() => Promise<Record<string, unknown>>);
  answer: AnswerSchema<Answer>;
  /** For work that ends with its answer, which the caller then announces. Other work is followed. */
  outcome?: (answer: Answer) => ActivityOutcome;
  /** The server's name for the work, where that is known beforehand. */
  itemId?: string;
  /** Heads the toast of a failure. By default the server's reason does. */
  failure?: string;
  /** Ends it. By default "Nothing was lost." */
  nothingLost?: string;
  /** Sends an unanswered call again for ten minutes, after a reload too. Its body is stored. */
  resend?: boolean;
}

export interface SentActivity<Answer> {
  /** The record's, in `useActivity`. */
  id: string;
  state: ActivityState;
  /** Missing when the call was refused, no answer came, or the account has left. Say nothing then. */
  answer?: Answer;
  /** Why it was refused. */
  refusal?: string;
}

/** A call that hangs is tried for two minutes, and nobody should watch a spinner for that long. */
const PATIENCE_MS = 10_000;
const NO_ANSWER = 'The server has not answered so far.';

/** Tells the collector, if the server has not been heard to take the action and they are still here. */
function sayUnconfirmed(id: string): void {
  const record = findRecord(id);
  const { account, hasToken } = walletStore.getState();
  if (record?.state !== 'unconfirmed' || record.received || record.account !== account) return;
  const next = hasToken
    ? 'We keep asking, and will tell you.'
    : 'Verify your wallet under Activity to find out.';
  const description = `It may have gone through. ${next}`;
  toast.info(`Not yet confirmed: ${record.title}`, { description, id });
}

async function prepare(
  id: string,
  body: ActivityCall<unknown>['body'],
): Promise<Record<string, unknown>> {
  try {
    await ensureWalletToken();
    return typeof body === 'function' ? await body() : body;
  } catch (error) {
    removeRecord(id);
    throw error;
  }
}

interface Reply<Answer> {
  answer?: Answer;
  refusal?: string;
  /** Why its token was refused, when no other try can have reached the server. */
  turnedAway?: string;
}

async function sendOnce<Answer>(
  id: string,
  { name, answer, resend }: ActivityCall<Answer>,
  body: Record<string, unknown>,
): Promise<Reply<Answer>> {
  const again = resend ? { name, body } : undefined;
  updateRecord(id, { state: 'unconfirmed', sending: true, resend: again });
  const renewal = setInterval(() => updateRecord(id, {}), ABANDONED_MS / 3);
  const patience = setTimeout(() => {
    updateRecord(id, { description: NO_ANSWER });
    sayUnconfirmed(id);
  }, PATIENCE_MS);
  // With a signal, the shell leaves a refused token to us and does not open the wallet.
  const { signal } = new AbortController();
  try {
    const call = { body: { ...body, request_id: id }, answer, signal };
    return { answer: await callFunction(name, { ...call, auth: 'wallet' }) };
  } catch (error) {
    const refusal = readRefusal(error);
    if (!wasTurnedAway(error) || !rereadRecord(id)?.sending) return { refusal };
    updateRecord(id, { state: 'not_sent', sending: false, resend: undefined });
    return { turnedAway: refusal ?? 'The server did not take your sign-in.' };
  } finally {
    clearInterval(renewal);
    clearTimeout(patience);
  }
}

/** A refused token is renewed once. Without a new one that works, the action ends as not sent. */
async function send<Answer>(
  id: string,
  call: ActivityCall<Answer>,
  body: Record<string, unknown>,
): Promise<Reply<Answer>> {
  const first = await sendOnce(id, call, body);
  if (first.turnedAway === undefined) return first;
  // Another account's wallet must not be asked on this one's behalf.
  const isHere = findRecord(id)?.account === walletStore.getState().account;
  const second = await (isHere ? ensureWalletToken() : Promise.reject()).then(
    () => sendOnce(id, call, body),
    () => ({ turnedAway: 'Your wallet had to be verified again, and was not.' }),
  );
  if (second.turnedAway === undefined) return second;
  const { title, nothingLost = 'Nothing was lost.' } = call;
  const description = `${second.turnedAway} ${nothingLost}`;
  updateRecord(id, { state: 'failed', message: `Not sent: ${title}`, description });
  return { refusal: second.turnedAway };
}

/**
 * Sends an action that moves value, and keeps its record until the server has said what became of
 * it. Rejects only when nothing was sent, as when the wallet does not sign.
 */
export async function sendActivity<Answer>(
  call: ActivityCall<Answer>,
): Promise<SentActivity<Answer>> {
  const { kind, title, itemId, failure, nothingLost } = call;
  const id = uuidV7();
  const account = walletStore.getState().account ?? '';
  addRecord({
    id,
    account,
    kind,
    title,
    itemId,
    failure,
    nothingLost,
    state: 'not_sent',
    received: false,
  });
  const sent = await send(id, call, await prepare(id, call.body));

  const { answer, refusal } = sent;
  const outcome = answer === undefined ? undefined : call.outcome?.(answer);
  const received = answer !== undefined;
  const description = received || refusal ? undefined : NO_ANSWER;
  const announced = Boolean(outcome);
  updateRecord(id, { sending: false, received, refusal, announced, description, ...outcome });
  if (refusal !== undefined) await checkActivity();
  else if (!outcome) void checkActivity();

  sayUnconfirmed(id);
  const state = findRecord(id)?.state ?? 'unconfirmed';
  return account === walletStore.getState().account ? { id, state, ...sent } : { id, state };
}
