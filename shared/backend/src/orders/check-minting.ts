import { getAccount } from '@bananas/clients/chain/get-account';
import { getTokenStat } from '@bananas/clients/chain/token';
import { PublicKey } from '@wharfkit/antelope';
import { type Fact, readFact } from '../chain/chain-facts';
import { readMinters, readTemplate } from '../collection/read-collection';
import { requireRunning } from '../controls/controls';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps/deps';
import { Refusal } from '../errors/refusal';
import { arePayoutsChecked } from '../outbox/check-payouts';

import { type LastCheck, type Prize, templatesOf } from './offer';

/** An NFT's row and, for a first NFT, its owner's table. */
const RAM_PER_MINT = 151 + 112;
/** How long a reading stands, so that a rush of orders shares it. */
const KEEP_MS = 5000;

/** What the chain had room for at `readAt` or later. Only templates with a limit are listed. */
interface MintRoom {
  readAt: Date;
  mintsInRam: number;
  supplyLeft: Map<number, number>;
}

function cannotMint(code: string, cause: string): Refusal {
  return new Refusal(503, code, `Minting is unavailable: ${cause}.`);
}

function unauthorised(): Refusal {
  return cannotMint('minter_unauthorised', 'the minter has no right to mint in this collection');
}

async function requireSetUp(deps: Deps): Promise<void> {
  const { COLLECTION, MINTER_ACCOUNT, TOKEN_CONTRACT } = deps.settings;
  await readFact(deps, {
    key: `set-up ${COLLECTION} ${MINTER_ACCOUNT} ${TOKEN_CONTRACT}`,
    keepFor: () => KEEP_MS,
    async read() {
      if (!(await getTokenStat(deps.chain, TOKEN_CONTRACT))) {
        throw new Refusal(503, 'token_not_found', `Token BANANAS not found on ${TOKEN_CONTRACT}`);
      }
      if (!(await readMinters(deps)).includes(MINTER_ACCOUNT)) throw unauthorised();
      return true;
    },
  });
}

/** Also checks that the hot key alone can sign for the minter. */
function readMintsInRam(deps: Deps): Promise<Fact<number>> {
  const { MINTER_ACCOUNT, HOT_PERMISSION, HOT_KEY } = deps.settings;
  const hotKey = HOT_KEY.toPublic();
  return readFact(deps, {
    key: `minter ${MINTER_ACCOUNT}@${HOT_PERMISSION} ${hotKey.toString()}`,
    keepFor: (mints) => (mints > 0 ? KEEP_MS : 0),
    async read() {
      const minter = await getAccount(deps.chain, MINTER_ACCOUNT);
      const hot = minter?.permissions.find(({ name }) => name === HOT_PERMISSION);
      const canSign = hot?.keys.some(
        ({ key, weight }) => weight >= hot.threshold && PublicKey.from(key).equals(hotKey),
      );
      if (!minter || !canSign) throw unauthorised();
      return Math.min(Math.floor(minter.ram.available / RAM_PER_MINT), Number.MAX_SAFE_INTEGER);
    },
  });
}

/** Null for a template with no limit. */
function readSupplyLeft(deps: Deps, id: number): Promise<Fact<number | null>> {
  return readFact<number | null>(deps, {
    key: `supply ${deps.settings.COLLECTION} ${id}`,
    keepFor: () => KEEP_MS,
    async read() {
      const template = await readTemplate(deps, id);
      if (!template) throw cannotMint('template_missing', `template ${id} is not on chain`);
      return template.max_supply === 0 ? null : template.max_supply - template.issued_supply;
    },
  });
}

/** Checks all on the game's side that could stop a mint of any of these templates, or its signing. */
async function readMintRoom(deps: Deps, templates: readonly number[]): Promise<MintRoom> {
  const isHistoryChecked = await arePayoutsChecked(deps);
  await requireRunning(deps.db, 'mints');
  if (!isHistoryChecked) {
    throw cannotMint('history_unavailable', 'the chain’s history cannot be read just now');
  }
  await requireSetUp(deps);
  const { value: mintsInRam, readAt } = await readMintsInRam(deps);
  const times = [readAt];
  const supplyLeft = new Map<number, number>();
  await deps.inParallel(templates, async (id) => {
    const left = await readSupplyLeft(deps, id);
    if (left.value === null) return;
    supplyLeft.set(id, left.value);
    times.push(left.readAt);
  });
  return { readAt: new Date(Math.min(...times)), mintsInRam, supplyLeft };
}

/** Sets the room against these prizes, and the mints that are promised or ended after the chain was read. */
async function requireMintRoom(
  db: Queryable,
  room: MintRoom,
  prizes: readonly Prize[],
): Promise<void> {
  const promised = await db.query<{ prize: Prize }>(
    `select jsonb_array_elements(prizes) as prize from game.orders where state in ('paying', 'paid')
     union all
     select to_jsonb(template_id) from game.jobs where kind = 'mint' and state = 'pending'
     union all
     select to_jsonb(template_id) from game.jobs where kind = 'mint' and finished_at > $1`,
    [room.readAt],
  );
  const mints = [...prizes, ...promised.map(({ prize }) => prize)].map(templatesOf);
  if (mints.length > room.mintsInRam)
    throw cannotMint('minter_out_of_ram', 'the minter is out of RAM');
  for (const [id, left] of room.supplyLeft) {
    if (mints.filter((templates) => templates.includes(id)).length > left) {
      throw new Refusal(409, 'sold_out', `Template ${id} is sold out.`);
    }
  }
}

/** Checks all that could stop these prizes from being minted. Opening and paying both do. */
export async function checkMinting(
  deps: Deps,
  prizes: readonly Prize[],
): Promise<LastCheck | undefined> {
  if (prizes.length === 0) return undefined;
  const room = await readMintRoom(deps, [...new Set(prizes.flatMap(templatesOf))]);
  return (tx) => requireMintRoom(tx, room, prizes);
}
