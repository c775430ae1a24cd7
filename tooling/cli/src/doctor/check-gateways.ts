import type { Connection } from '@bananas/clients/connection';
import { getTemplate } from '@bananas/clients/nft-index/get-template';
import { mediaSources } from '@bananas/domain/nfts/media';
import { type GameCollection, listTemplateIds } from '@bananas/domain/nfts/template-ids';
import { attempt, fail, ok, warn, type Finding } from './finding';

/** A gateway may have to find the file first. */
const TIMEOUT_MS = 20_000;
const REPLACE = "Use a gateway that serves your pictures, such as your pinning service's.";

/** `/ipfs/<cid>` of the first template that has a picture there. */
async function findPicture(index: Connection, game: GameCollection): Promise<string | undefined> {
  for (const id of listTemplateIds(game.templates)) {
    const image = (await getTemplate(index, game, id))?.media.image;
    const path = mediaSources({ image }, [''])[0]?.url;
    if (path?.startsWith('/ipfs/')) return path;
  }
  return undefined;
}

function checkGateway(gateway: string, picture: string): Promise<Finding[]> {
  const subject = `IPFS gateway ${gateway}`;
  return attempt(subject, REPLACE, async () => {
    const reply = await fetch(gateway + picture, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { size, type } = await reply.blob();
    if (!reply.ok) return fail(`${subject} answers HTTP ${reply.status} for ${picture}`, REPLACE);
    if (type.startsWith('image/') && size > 0) return ok(`${subject} serves the pictures`);
    return fail(`${subject} gives ${size} bytes of ${type || 'no type'} for ${picture}`, REPLACE);
  });
}

export function checkGateways(
  index: Connection,
  game: GameCollection & { ipfsGateways: string[] },
): Promise<Finding[]> {
  return attempt('The IPFS gateways', 'Fix the index hosts, then run this again.', async () => {
    const picture = await findPicture(index, game);
    if (!picture) {
      const text = 'The IPFS gateways were not checked: no template has a picture on IPFS';
      return warn(text, 'Give each template an img, or its NFTs show a placeholder.');
    }
    return (await Promise.all(game.ipfsGateways.map((each) => checkGateway(each, picture)))).flat();
  });
}
