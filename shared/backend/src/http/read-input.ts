import { Refusal } from '../errors/refusal';

/** Postgres can store neither a NUL nor half of a surrogate pair. */
function storable(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : value;
}

async function readJson(request: Request): Promise<unknown> {
  const text = await request.text();
  try {
    return JSON.parse(text, storable);
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not valid JSON.');
  }
}

/** Choosing the call and serving it both read the body, which can be read only once. */
const bodies = new WeakMap<Request, Promise<unknown>>();

/** A GET's query, or a POST's JSON, whatever its content type says: a beacon cannot choose one. */
export async function readInput(request: Request): Promise<unknown> {
  if (request.method !== 'POST') return Object.fromEntries(new URL(request.url).searchParams);
  const body = bodies.get(request) ?? readJson(request);
  bodies.set(request, body);
  return body;
}
