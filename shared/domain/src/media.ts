/** An NFT's `img` (or `image`) and `video` attributes, as its creator typed them. */
export interface NftMedia {
  image?: string | undefined;
  video?: string | undefined;
}

export interface MediaSource {
  kind: 'image' | 'video';
  url: string;
}

const IPFS_PATH =
  /^(?:ipfs:\/\/(?:ipfs\/)?|(?:https?:\/\/[^/]+)?\/ipfs\/)?((?:Qm[1-9A-HJ-NP-Za-km-z]{44}|b[a-z2-7]{50,})(?:\/[^?#]*)?)(?:[?#].*)?$/;

/** Such a path would leave the gateway's `/ipfs/` folder. */
const CLIMBS = /[/\\](?:\.|%2e){2}/i;

function mediaUrls(reference: string, gateways: readonly string[]): string[] {
  const path = IPFS_PATH.exec(reference)?.[1];
  const mirrors =
    path && !CLIMBS.test(path) ? gateways.map((gateway) => `${gateway}/ipfs/${path}`) : [];
  return reference.startsWith('https://') ? [...mirrors, reference] : mirrors;
}

/** Every address worth trying, best first. What is neither IPFS nor https gives none. */
export function mediaSources(media: NftMedia, gateways: readonly string[]): MediaSource[] {
  return (['image', 'video'] as const).flatMap((kind) =>
    mediaUrls(media[kind]?.trim() ?? '', gateways).map((url) => ({ kind, url })),
  );
}
