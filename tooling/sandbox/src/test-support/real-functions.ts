import { CodedError } from '@bananas/domain/errors';
import type { Player, TestGame } from './test-game';

interface Call {
  body?: Record<string, unknown>;
  query?: Record<string, string>;
  auth?: string;
}

/**
 * The real handlers, as the `functions` of `createTestHost`. Like the shell, it sends the player's
 * token and a `request_id` with a wallet call, and throws a refusal.
 */
export function realFunctions(game: TestGame, player: Player, names: readonly string[]) {
  async function send(name: string, { body, query, auth }: Call) {
    const path = query ? `${name}?${new URLSearchParams(query)}` : name;
    const { status, body: answer } = await (auth === 'wallet'
      ? player.call(path, body && { request_id: crypto.randomUUID(), ...body })
      : game.call(path, body));
    if (status >= 400) throw new CodedError(answer.code, answer.error, { status });
    return answer;
  }
  return Object.fromEntries(names.map((name) => [name, (call: Call) => send(name, call)]));
}
