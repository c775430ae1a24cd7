import * as v from 'valibot';
import { Refusal } from '../errors/refusal';
import { parseInput } from '../input/parse-input';
import type { Handler } from './handle-call';
import { readInput } from './read-input';

function methodsOf({ call }: Handler, asked: string): string[] {
  if (!call) return [asked];
  return call.method === 'GET' ? ['GET', 'HEAD'] : ['POST'];
}

/** Of a function's calls, the one that a request means: by its path, its method and its `action`. */
export async function chooseHandler(all: readonly Handler[], request: Request): Promise<Handler> {
  const { method } = request;
  const path = new URL(request.url).pathname.replace(/\/$/, '');
  const atPath = all.filter(
    ({ call }) => !call?.name.includes('/') || path.endsWith(`/${call.name}`),
  );
  if (atPath.length === 0) {
    const names = all.map(({ call }) => call?.name).join(' or ');
    throw new Refusal(404, 'function_not_found', `Call ${names}.`);
  }
  const fitting = atPath.filter((handler) => methodsOf(handler, method).includes(method));
  const [first] = fitting;
  if (!first) {
    const methods = new Set(atPath.map((handler) => methodsOf(handler, method)[0]));
    const message = `Call this function with ${[...methods].join(' or ')}.`;
    throw new Refusal(405, 'method_not_allowed', message);
  }
  if (!first.call?.actions) return first;
  const Named = v.object({
    action: v.picklist(fitting.flatMap(({ call }) => call?.actions ?? [])),
  });
  const { action } = parseInput(Named, await readInput(request));
  return fitting.find(({ call }) => call?.actions?.includes(action)) ?? first;
}
