import assert from 'node:assert/strict';
import { createBackend, type Backend } from '@bananas/backend/backend';
import type { Database } from '@bananas/backend/database/database';
import * as v from 'valibot';
import { backendSettings } from '../server/backend-settings';
import { createWorld, type World } from '../world';
import { interruptibleDatabase, interruptibleFetch } from './interruptible';
import { Random } from './random';
import { Scheduler } from './scheduler';
import type { Tallies } from './tally';

const URL = 'http://127.0.0.1:4000';
const REPEAT_CHANCE = 0.08;
const OUTSIDE_FAULT = /^HTTP \d+|keeps up with the chain/;

const Refusal = v.object({ code: v.string() });

export interface Reply {
  status: number;
  body: unknown;
}

export interface Call {
  /** What it is counted as. */
  label: string;
  name: string;
  token?: string;
  payload: object;
  /** Runs for every reply, also those to repeats. */
  onReply: (reply: Reply) => void;
}

/** The real backend on a world whose time, faults and interleavings all follow from one seed. */
export class Game {
  readonly random: Random;
  readonly world: World;
  readonly scheduler: Scheduler;
  readonly backend: Backend;
  /** Calls whose process died. Their senders do not know what became of them. */
  readonly unanswered: Call[] = [];
  /** Recent calls, any of which may arrive again. */
  readonly sent: Call[] = [];
  private realTime = Date.UTC(2030, 0);
  private calls = 0;
  private workers = 0;

  constructor(
    seed: number,
    /** For the checks, which nothing interrupts. */
    readonly db: Database,
    readonly tallies: Tallies,
  ) {
    const random = (this.random = new Random(String(seed)));
    const realClock = (): number => this.realTime;
    this.world = createWorld({ url: URL, realClock, finalityBlocks: random.pick([2, 10, 30]) });
    this.world.clock.freeze(true);
    this.scheduler = new Scheduler(random, tallies, realClock);
    this.backend = createBackend({
      env: {
        ...backendSettings(this.world, URL, random.bytes(16).toString('hex')),
        // The players start with enough to reserve about 14,000,000.
        REWARD_POOL: random.pick(['12500000', '80000000']),
        PAYOUT_EXPIRY_SECONDS: '30',
      },
      db: interruptibleDatabase(db, this.scheduler),
      fetch: interruptibleFetch(this.world, this.scheduler),
      clock: this.world.clock,
      random: (length) => random.bytes(length),
    });
  }

  /** The game's time in seconds. */
  get now(): number {
    return this.world.clock.game() / 1000;
  }

  /** Use `passTime`, which first notes how things stood. */
  moveClocks(realSeconds: number, gameSeconds: number): void {
    this.realTime += realSeconds * 1000;
    this.world.clock.advance(gameSeconds);
  }

  runWorker(): Promise<void> {
    if (this.workers++ > 0) this.tallies.faults.add('workers overlapped');
    const work = async (): Promise<void> => {
      const errors = Object.values(await this.backend.runWorker());
      const own = errors.filter((error) => error !== null && !OUTSIDE_FAULT.test(error));
      assert.deepEqual(own, [], `The worker failed by itself: ${own.join('; ')}`);
      this.workers--;
    };
    return this.scheduler.start(work, () => this.workers--);
  }

  /** Sends a new call under its own `request_id`, and sometimes twice. */
  async send(call: Call): Promise<Call> {
    const named = { ...call, payload: { ...call.payload, request_id: `call ${++this.calls}` } };
    this.tallies.operations.add(call.label);
    this.sent.push(named);
    await this.deliver(named);
    if (this.scheduler.isHostile && this.random.chance(REPEAT_CHANCE)) await this.repeat(named);
    return named;
  }

  repeat(call: Call): Promise<void> {
    this.tallies.faults.add('request arrived again');
    return this.deliver(call);
  }

  deliver(call: Call): Promise<void> {
    const request = new Request(`${URL}/functions/v1/${call.name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-wallet-token': call.token ?? '' },
      body: JSON.stringify(call.payload),
    });
    const work = async (): Promise<void> => {
      const response = await this.backend.handle(request);
      const body: unknown = await response.json();
      assert.notEqual(response.status, 500, `${call.label} ended in an internal error`);
      if (this.scheduler.isFatal(`before the reply to ${call.label}`)) await this.scheduler.die();
      if (v.is(Refusal, body)) this.tallies.refusals.add(body.code);
      call.onReply({ status: response.status, body });
    };
    return this.scheduler.start(work, () => this.unanswered.push(call));
  }

  /** For set-up and checks, when no faults are on. */
  async ask(name: string, payload: object, token?: string): Promise<unknown> {
    let answer: unknown;
    const onReply = ({ status, body }: Reply): void => {
      assert.equal(status, 200, `${name} answered ${JSON.stringify(body)}`);
      answer = body;
    };
    await this.deliver({ label: name, name, payload, token, onReply });
    return answer;
  }
}
