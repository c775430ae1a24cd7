import { CodedError, errorCode } from '@bananas/domain/errors';
import { BurnAnswer, DrawAnswer, type Drawn } from '@bananas/domain/wire/roulette';
import { announceHoldings, callFunction, toast, useSigner, useWallet } from '@bananas/host';
import { useMutation } from '@tanstack/react-query';
import { describeDrawn } from '../draw/describe-drawn';

const POLL_MS = 2000;
/** Past the expiry of the signed transaction, after which nothing can change. */
const PATIENCE_MS = 150_000;

const EMPTY_WALLET: Record<string, string> = {
  no_nfts:
    'Passes and staked NFTs are never drawn, and your wallet has no other of this collection.',
  no_tokens: 'Your wallet holds no BANANAS. Your off-chain balance is never drawn.',
};

export type Bet = { type: 'nft' } | { type: 'token'; max: string };

export interface Roulette {
  spin: (bet: Bet) => void;
  /** The game whose draw or burn is being waited for. */
  playing: Bet['type'] | undefined;
  draw: DrawAnswer | undefined;
  burn: () => void;
  stage: 'drawn' | 'burning' | 'burned' | 'failed';
  problem: Error | null;
  /** The burn's transaction. */
  txid: string | undefined;
  leave: () => void;
}

async function sendBurn(payload: Record<string, unknown>): Promise<string> {
  const body = { ...payload, request_id: crypto.randomUUID() };
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const call = callFunction('russian-roulette', { body, auth: 'wallet', answer: BurnAnswer });
    // The burn may have gone through although no answer came.
    const answer = await call.catch((error: unknown) => {
      if (errorCode(error) !== 'unreachable') throw error;
    });
    if (answer?.status === 'done') return answer.txid;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new CodedError(
    'burn_unconfirmed',
    'The burn is not confirmed. Check your wallet before you play again.',
  );
}

function announceBurn(drawn: Drawn): void {
  announceHoldings(drawn.type === 'nft' ? { lost: [drawn.asset_id] } : {});
  toast.success(drawn.type === 'nft' ? 'NFT Burned!' : 'Tokens Burned!', {
    description: `Success! Burned ${describeDrawn(drawn)}`,
  });
}

function report(error: Error): void {
  const code = errorCode(error) ?? '';
  const description = EMPTY_WALLET[code];
  if (description) toast.error(error.message, { description });
  else if (code === 'burn_unconfirmed') toast.info(error.message);
  else if (code !== 'cancelled') toast.error('Burn failed', { description: error.message });
}

export function useRoulette(): Roulette {
  const { account } = useWallet();
  const sign = useSigner();
  const drawing = useMutation({
    mutationFn: (bet: Bet) =>
      callFunction('russian-roulette', {
        body: { ...bet, account },
        auth: 'wallet',
        answer: DrawAnswer,
      }),
    onError: report,
  });
  const burning = useMutation({
    mutationFn: ({ draw_id, drawn, signed }: DrawAnswer & { signed: unknown }) =>
      sendBurn({ type: drawn.type, account, draw_id, signed }),
    onSuccess: (_, { drawn }) => announceBurn(drawn),
    onError: report,
  });
  // Apart from the burn, because a draw that the wallet did not sign can still be burned.
  const signing = useMutation({
    mutationFn: ({ to_sign }: DrawAnswer) => sign(to_sign),
    onSuccess: (signed, draw) => burning.mutate({ ...draw, signed }),
    onError: report,
  });

  const stages = { idle: 'drawn', pending: 'burning', success: 'burned', error: 'failed' } as const;
  const stage = signing.isPending ? 'burning' : stages[burning.status];
  const isUnderway = drawing.isPending || stage === 'burning';
  return {
    spin(bet) {
      burning.reset();
      drawing.mutate(bet);
    },
    playing: isUnderway ? (drawing.variables?.type ?? burning.variables?.drawn.type) : undefined,
    draw: drawing.data,
    burn: () => drawing.data && signing.mutate(drawing.data),
    stage,
    problem: burning.error,
    txid: burning.data,
    leave: drawing.reset,
  };
}
