import * as v from 'valibot';

const Refusal = v.object({
  status: v.number(),
  code: v.pipe(v.string(), v.notValue('http_error')),
  message: v.string(),
});

/** The server's own words, where an error has them. A gateway's 504 or a lost reply has none. */
export function readRefusal(error: unknown): string | undefined {
  return v.is(Refusal, error) ? error.message : undefined;
}

const TurnedAway = v.object({ status: v.literal(401), isFirstTry: v.literal(true) });

/** Whether the call's only try was refused for its token, so that nothing of it can have run. */
export function wasTurnedAway(error: unknown): boolean {
  return v.is(TurnedAway, error);
}
