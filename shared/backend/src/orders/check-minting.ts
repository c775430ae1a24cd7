import { getAccount } from '@bananas/clients/chain/get-account';
import { getTokenStat } from '@bananas/clients/chain/token';
import { PublicKey } from '@wharfkit/antelope';
import { readMinters, readTemplate } from '../chain/collection';
import { requireRunning } from '../controls/controls';
import type { Queryable } from '../database/database';
import type { Deps } from '../deps';
import { Refusal } from '../http/refusal';

/** An NFT's row and, for a first NFT, its owner's table. */
const RAM_PER_MINT = 151 + 112;

/** What the chain had room for at `readAt`. */
export interface MintRoom {
  readAt: Date;
  mintsInRam: number;
  supplyLeft: Map<number, number>;
}

function cannotMint(code: string, cause: string): Refusal {
  return new Refusal(503, code, `Minting is unavailable: ${cause}. Nothing was paid.`);
}

async function readMinterRam(deps: Deps): Promise<number> {
  const { MINTER_ACCOUNT, HOT_PERMISSION, HOT_KEY } = deps.settings;
  const [minter, minters] = await Promise.all([
    getAccount(deps.chain, MINTER_ACCOUNT),
    readMinters(deps),
  ]);
  const hot = minter?.permissions.find(({ name }) => name === HOT_PERMISSION);
  const holdsKey = hot?.keys.some(({ key }) => PublicKey.from(key).equals(HOT_KEY.toPublic()));
  if (!minter || !holdsKey || !minters.includes(MINTER_ACCOUNT)) {
    throw cannotMint('minter_unauthorised', 'the minter has no right to mint in this collection');
  }
  return minter.ram.available;
}

async function readSupplyLeft(deps: Deps, id: number): Promise<[number, number]> {
  const template = await readTemplate(deps, id);
  if (!template) throw cannotMint('template_missing', `template ${id} is not on chain`);
  return [id, template.max_supply === 0 ? Infinity : template.max_supply - template.issued_supply];
}

/** Checks all on the game's side that could stop a mint of any of these templates. */
export async function readMintRoom(deps: Deps, templates: readonly number[]): Promise<MintRoom> {
  await requireRunning(deps.db, 'mints');
  const readAt = new Date(deps.clock.real());
  const contract = deps.settings.TOKEN_CONTRACT;
  const [token, ram, supplies] = await Promise.all([
    getTokenStat(deps.chain, contract),
    readMinterRam(deps),
    Promise.all(templates.map((id) => readSupplyLeft(deps, id))),
  ]);
  if (!token) throw new Refusal(503, 'token_not_found', `Token BANANAS not found on ${contract}`);
  return { readAt, mintsInRam: Math.floor(ram / RAM_PER_MINT), supplyLeft: new Map(supplies) };
}

/** Sets the room against the mints that are promised, or that ended after the chain was read. */
export async function requireMintRoom(db: Queryable, room: MintRoom): Promise<void> {
  const promised = await db.query<{ templates: number[] }>(
    `select templates from game.orders where state in ('paying', 'paid')
     union all
     select array[template_id] from game.jobs
     where kind = 'mint' and (state = 'pending' or finished_at > $1)`,
    [room.readAt],
  );
  if (promised.length >= room.mintsInRam) {
    throw cannotMint('minter_out_of_ram', 'the minter is out of RAM');
  }
  for (const [id, left] of room.supplyLeft) {
    if (promised.filter(({ templates }) => templates.includes(id)).length >= left) {
      throw new Refusal(409, 'sold_out', `Template ${id} is sold out. Nothing was paid.`);
    }
  }
}
