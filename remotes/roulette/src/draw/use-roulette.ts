import { errorCode } from '@bananas/domain/errors';
import {
  type Activity,
  callFunction,
  sendActivity,
  toast,
  useActivity,
  useSigner,
  useWallet,
} from '@bananas/host';
import { useMutation } from '@tanstack/react-query';
import { burnTitle } from '../../contract/describe-drawn';
import { BurnAnswer, DrawAnswer } from '../../contract/roulette';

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
  /** `confirming` is from when the burn is sent until a final block settles it. */
  stage: 'drawn' | 'burning' | 'confirming' | 'burned' | 'failed';
  /** The burn's, from its signature on. */
  record: Activity | undefined;
  leave: () => void;
}

const STAGES = {
  not_sent: 'drawn',
  unconfirmed: 'confirming',
  done: 'burned',
  failed: 'failed',
} as const;

function report(error: Error): void {
  const code = errorCode(error) ?? '';
  const description = EMPTY_WALLET[code];
  if (description) toast.error(error.message, { description });
  else if (code !== 'cancelled') toast.error('Burn failed', { description: error.message });
}

export function useRoulette(): Roulette {
  const account = useWallet().account ?? '';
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
    mutationFn: ({ draw_id, drawn, to_sign }: DrawAnswer) =>
      sendActivity({
        kind: 'burn',
        title: burnTitle(drawn),
        itemId: draw_id,
        name: 'russian-roulette',
        body: async () => ({ type: drawn.type, account, draw_id, signed: await sign(to_sign) }),
        answer: BurnAnswer,
        failure: 'Burn failed',
        nothingLost: 'Nothing was burned, unless your wallet sent the burn by itself.',
      }),
    onError: report,
  });

  const draw = drawing.data;
  const record = useActivity().find(({ itemId }) => draw && itemId === draw.draw_id);
  const isBurning = burning.isPending && burning.variables.draw_id === draw?.draw_id;
  return {
    spin: drawing.mutate,
    playing: drawing.isPending || isBurning ? drawing.variables?.type : undefined,
    draw,
    burn: () => draw && burning.mutate(draw),
    stage: isBurning ? 'burning' : STAGES[record?.state ?? 'not_sent'],
    record,
    leave: drawing.reset,
  };
}
