import type { TestGame } from './test-game';

/**
 * Give `intercept` to the game. After `holdNext`, one broadcast stalls while the worker sends the
 * same bytes, and reaches the node only when they have expired.
 */
export function overtakenSending() {
  let game: TestGame | undefined;
  return {
    holdNext: (of: TestGame): void => {
      game = of;
    },
    intercept: async (request: Request, next: () => Promise<Response>): Promise<Response> => {
      const held = request.url.endsWith('/send_transaction') ? game : undefined;
      if (held) {
        game = undefined;
        await held.run(5, 5);
        held.wait(130);
      }
      return next();
    },
  };
}
