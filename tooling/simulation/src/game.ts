import assert from 'node:assert/strict';
import { loadServerCode } from '@bananas/sandbox/server/load-server-code';
import { createBackend, type Backend } from '@bananas/backend/backend';
import type { Database } from '@bananas/backend/database/database';
import * as v from 'valibot';
import { PROFILES, type Profile } from '@bananas/sandbox/timing/profiles';
import { backendSettings } from '@bananas/sandbox/server/backend-settings';
import { createWorld, type World } from '@bananas/sandbox/world/world';
import { interruptibleDatabase, interruptibleFetch } from './interruptible';
import { OUTSIDE_FAULT } from './outside-fault';
import { Random } from './random';
import { Scheduler } from './scheduler';
import type { Tallies } from './tally';

const SERVER_CODE = await loadServerCode();

const URL = 'http://127.0.0.1:4000';
const REPEAT_CHANCE = 0.08;

/** One process runs at a time here, so with delays no host would ever reach its rate limit. */
const WAX_WITHOUT_DELAY: Profile = {
  ...PROFILES.wax,
  nodeLimits: PROFILES.wax.nodeLimits && {
    ...PROFILES.wax.nodeLimits,
    minDelayMs: 0,
    maxDelayMs: 0,
  },
};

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
  /** How many times longer waits and faults last, so that work can become final among them. */
  readonly pace: number;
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
    const isWax = seed % 2 === 0;
    const finalityBlocks = random.pick([2, 10, 30]) ?? 2;
    const profile = isWax ? WAX_WITHOUT_DELAY : { ...PROFILES.quick, finalityBlocks };
    this.pace = isWax ? 3 : 1;
    this.world = createWorld({ url: URL, realClock, sleep: (ms) => this.sleep(ms), profile });
    this.world.clock.freeze(true);
    this.scheduler = new Scheduler(random, tallies, realClock);
    this.backend = createBackend(SERVER_CODE, {
      env: {
        ...backendSettings(this.world, URL, random.bytes(16).toString('hex')),
        // The players start with enough to reserve about 14,000,000.
        REWARD_POOL: random.pick(['12500000', '80000000']),
        PAYOUT_EXPIRY_SECONDS: '30',
        // The scheduler pauses a whole process, which must therefore do one thing at a time.
        PARALLEL_REQUESTS: '1',
        // Its timer is real, and a process may stay paused for any time.
        FEATURE_TIMEOUT_SECONDS: '86400',
      },
      db: interruptibleDatabase(db, this.scheduler),
      fetch: interruptibleFetch(this.world, this.scheduler),
      clock: this.world.clock,
      random: (length) => random.bytes(length),
      jitter: () => random.between(0, 999) / 1000,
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
    this.tallies.routine.add('request arrived again');
    return this.deliver(call);
  }

  deliver(call: Call): Promise<void> {
    const text = JSON.stringify(call.payload);
    const request = new Request(`${URL}/functions/v1/${call.name}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'content-length': String(Buffer.byteLength(text)),
        'x-wallet-token': call.token ?? '',
      },
      body: text,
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

  /** A process that backs off lets real time pass. It is no step: it may be one of several branches. */
  private async sleep(ms: number): Promise<void> {
    this.realTime += Math.ceil(ms);
  }
}
