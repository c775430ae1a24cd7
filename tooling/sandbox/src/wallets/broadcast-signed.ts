import { readSigned } from '@bananas/backend/chain/read-signed';
import type { Signed } from '@bananas/domain/wire/signing';
import type { World } from '../world/world';

/** Sends it through a node of the wallet's choice, and tells nobody what that node said. */
export async function broadcastSigned(world: World, signed: Signed): Promise<void> {
  const { signatures, packedTrx } = readSigned(signed).packed;
  const init = { method: 'POST', body: JSON.stringify({ signatures, packed_trx: packedTrx }) };
  await world.fetch(`${world.chainHosts.at(-1)}/v1/chain/send_transaction`, init);
}
