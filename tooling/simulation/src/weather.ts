import { CREATOR } from '@bananas/sandbox/chain/system-accounts';
import type { FaultName } from '@bananas/sandbox/chain/faults';
import type { Game } from './game';

/** What strikes together, and for how many seconds at most. */
const SPELLS: [FaultName[], number][] = [
  [['lose_broadcast_reply'], 40],
  [['drop_broadcast'], 20],
  // Long enough for a transaction to expire unseen.
  [['drop_broadcast', 'history_404'], 90],
  [['lose_broadcast_reply', 'history_404'], 90],
  [['fork'], 40],
  [['treasury_out_of_cpu'], 60],
  [['treasury_out_of_ram'], 60],
  [['minter_out_of_cpu'], 60],
  [['minter_out_of_ram'], 30],
  [['player_out_of_cpu'], 20],
  [['chain_down'], 15],
  [['chain_host_down'], 60],
  [['chain_host_behind'], 40],
  [['chain_host_stalled'], 60],
  [['chain_host_failure_limit'], 60],
  [['chain_host_deadline'], 60],
  [['chain_deadline'], 20],
  [['chain_rate_limit'], 20],
  [['asset_id_race'], 120],
  [['short_table_pages'], 10],
  [['chain_host_empty_blocks'], 120],
  [['chain_host_empty_blocks', 'lose_broadcast_reply'], 90],
  [['chain_forgets_blocks'], 90],
  [['history_down'], 60],
  [['history_stalled'], 60],
  [['history_host_stalled'], 120],
  [['history_host_partial'], 120],
  [['history_host_gap'], 120],
  [['chain_host_empty_blocks', 'history_host_gap'], 90],
  [['chain_forgets_blocks', 'history_host_partial'], 90],
  [['index_lag'], 60],
  [['index_host_behind'], 120],
  [['index_no_transfers'], 60],
  [['index_host_no_transfers'], 60],
  [['index_host_no_transfers', 'index_mirror_rate_limit'], 60],
  [['index_caps_limit'], 120],
  [['index_lies'], 60],
  [['index_rate_limit'], 40],
  [['index_slow'], 20],
  [['index_down'], 40],
];

/** Now and then a spell lasts so long that the index falls over 600 blocks behind. */
const LONG_SPELL = { chance: 0.04, factor: 12 };

/** Starts faults, and ends each when its time is up. */
export class Weather {
  private spells: { until: number; end: () => void }[] = [];

  constructor(private readonly game: Game) {}

  strike(): void {
    const { random, world, tallies } = this.game;
    if (random.chance(0.15)) {
      // On WAX's finality, a fork of every reversible block each time would let nothing finish.
      const isDeep = this.game.pace === 1 || random.chance(0.1);
      tallies.faults.add(isDeep ? 'fork of all reversible blocks' : 'fork of the last blocks');
      return world.chain.fork(isDeep ? Infinity : random.between(1, 24));
    }
    if (random.chance(0.05)) return this.emptyTreasury();

    const [names = [], longest = 0] = random.pick(SPELLS) ?? [];
    if (names.some(world.faults.isOn)) return;
    const turn = (on: boolean): void =>
      world.faults.set(Object.fromEntries(names.map((name) => [name, on])));
    turn(true);
    const factor = random.chance(LONG_SPELL.chance) ? LONG_SPELL.factor : 1;
    this.begin(names.join(' + '), longest * factor * this.game.pace, () => turn(false));
  }

  /** Ends the spells that are over by `time`. */
  clear(time = this.game.world.clock.real()): void {
    for (const { until, end } of this.spells) if (until <= time) end();
    this.spells = this.spells.filter(({ until }) => until > time);
  }

  private emptyTreasury(): void {
    const { world } = this.game;
    const all = world.balanceOf(world.treasury);
    if (all === 0n) return;
    world.transferTokens(world.treasury, CREATOR, all);
    const refill = (): void => world.transferTokens(CREATOR, world.treasury, all);
    this.begin('treasury emptied and refilled', 60, refill);
  }

  private begin(label: string, longestSeconds: number, end: () => void): void {
    const { random, world, tallies } = this.game;
    tallies.faults.add(label);
    this.spells.push({ until: world.clock.real() + random.between(1, longestSeconds) * 1000, end });
  }
}
