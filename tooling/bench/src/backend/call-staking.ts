import type { Backend } from '@bananas/backend/backend';

interface Call {
  token: string;
  body: object;
}

/** Throws unless the call did all its work, so that no refusal is timed as a result. */
export async function callStaking(
  backend: Pick<Backend, 'handle'>,
  { token, body }: Call,
): Promise<string> {
  const json = JSON.stringify({ ...body, request_id: crypto.randomUUID() });
  const response = await backend.handle(
    new Request('http://127.0.0.1/functions/v1/staking', {
      method: 'POST',
      headers: { 'x-wallet-token': token, 'content-length': String(Buffer.byteLength(json)) },
      body: json,
    }),
  );
  const text = await response.text();
  const didNothing = text.includes('"ok":false') || text.includes('"credited":0,');
  if (!response.ok || didNothing)
    throw new Error(`The call did not do its work: ${text.slice(0, 200)}`);
  return text;
}
