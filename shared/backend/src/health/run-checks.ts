import { isUpstreamFault } from '@bananas/clients/upstream-fault';
import { toJson } from '@bananas/domain/wire/to-json';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { causeOf } from './cause-of';
import type { Check } from './check';
import type { Verdict } from './read-health';

/** A host that fails once is no reason to wake anyone. */
const UNREADABLE_PATIENCE_SECONDS = 120;
/** An outage is when the checks matter most, so none waits long for a host. */
const HOST_TIMEOUT_MS = 3000;
/** Rounds do not start on the second, and one that is a little early should still do what is due. */
const EARLY_MS = 900;

interface StoredResult extends Verdict {
  /** When its present run of problems began, in milliseconds. */
  since: number | null;
  /** The same for each cause that was last seen. */
  seen?: [cause: string, since: number][];
}

interface Trouble {
  problem: string;
  causes: readonly string[];
  patienceSeconds: number;
}

/** An error's own text may hold a host's address with its key, so it goes only to the log. */
function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (isUpstreamFault(error)) return 'WAX is not answering. Add a working node to CHAIN_HOSTS.';
  console.error(error);
  return "The check itself failed. Read the worker function's log.";
}

async function findTrouble(deps: Deps, check: Check): Promise<Trouble | undefined> {
  const { title, remedy, patienceSeconds = 0 } = check;
  try {
    const found = await check.run(deps);
    if (!found) return undefined;
    const { sentence, causes } =
      typeof found === 'string' ? { sentence: found, causes: [causeOf(found)] } : found;
    return { problem: `${sentence} ${remedy}`, causes, patienceSeconds };
  } catch (error) {
    const problem = `"${title}" could not be checked. ${explain(error)}`;
    return { problem, causes: [causeOf(problem)], patienceSeconds: UNREADABLE_PATIENCE_SECONDS };
  }
}

/** A problem that is too new to count leaves the verdict as it was, and a new cause the causes. */
function judge(
  trouble: Trouble | undefined,
  last: StoredResult | undefined,
  now: number,
): Pick<StoredResult, 'ok' | 'problem' | 'since' | 'causes' | 'seen'> {
  if (!trouble) return { ok: true, problem: null, since: null };
  const hasLasted = (start: number): boolean => now - start >= trouble.patienceSeconds * 1000;
  const since = last?.since ?? now;
  const ok = hasLasted(since) ? false : (last?.ok ?? null);

  const starts = new Map(last?.seen);
  const seen = trouble.causes.map((cause): [string, number] => [cause, starts.get(cause) ?? now]);
  const counted = last?.causes ?? trouble.causes;
  const kept = counted.filter((cause) => trouble.causes.includes(cause));
  const hasGained = seen.some(([cause, start]) => !counted.includes(cause) && hasLasted(start));
  const hasLost = kept.length > 0 && kept.length < counted.length;
  // An alert names all that is wrong at its time, so all of that counts from then on.
  const causes = hasGained || hasLost ? trouble.causes : counted;
  return { ok, problem: trouble.problem, since, seen, ...(ok === false && { causes }) };
}

/** Runs one feature's checks, or the platform's, and stores the results, unless that was done a moment ago. */
export async function runChecks(
  deps: Deps,
  checks: Readonly<Record<string, Check>>,
): Promise<void> {
  const { db, clock, settings, feature } = deps;
  const now = clock.real();
  const [due] = await db.query<{ results: StoredResult[] }>(
    `update game.features set checking_since = $1
     where name = $3 and checking_since <= $2 returning results`,
    [new Date(now), new Date(now - settings.HEALTH_CHECK_SECONDS * 1000 + EARLY_MS), feature],
  );
  if (!due) return;

  const impatient = { ...deps, chain: { ...deps.chain, timeoutMs: HOST_TIMEOUT_MS } };
  const results: StoredResult[] = [];
  for (const [file, check] of Object.entries(checks)) {
    const name = file.replaceAll('-', '_');
    const last = due.results.find((result) => result.name === name);
    const verdict = judge(await findTrouble(impatient, check), last, now);
    results.push({ name, title: check.title, is_advice: check.isAdvice ?? false, ...verdict });
  }
  await db.query(
    `update game.features set results = $1::text::jsonb, checked_at = $2
     where name = $3 and (checked_at is null or checked_at <= $2)`,
    [toJson(results), new Date(now), feature],
  );
}
