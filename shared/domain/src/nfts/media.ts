/** An NFT's `img` (or `image`) and `video` attributes, as its creator typed them. */
export interface NftMedia {
  image?: string | undefined;
  video?: string | undefined;
}

export interface MediaSource {
  kind: 'image' | 'video';
  url: string;
}

/** Version 0, and version 1 in base 32 (either case), 36, 58 and 16. */
const CID = String.raw`Qm[1-9A-HJ-NP-Za-km-z]{44}|b[a-z2-7]{50,}|B[A-Z2-7]{50,}|k[a-z\d]{48,}|z[1-9A-HJ-NP-Za-km-z]{44,}|f01[a-f\d]{60,}`;
const PATH = String.raw`(?<path>/[^?#]*)?(?:[?#].*)?`;

const IPFS_FORMS = [
  // With no scheme it is no address, so a # belongs to the file's name.
  String.raw`(?<cid>${CID})(?<path>/[^?]*)?(?:[?#].*)?`,
  String.raw`(?:ipfs|IPFS|dweb):/*(?:ipfs[:/]+)?(?<cid>${CID})${PATH}`,
  // Any gateway's address, whole or without its start.
  String.raw`(?:https?://|//)?(?:[\w.-]+(?::\d+)?(?:/[\w.-]+)*)?/?ipfs/+(?<cid>${CID})${PATH}`,
  String.raw`(?:https?://)?(?<cid>${CID})\.ipfs\.[\w.:-]+${PATH}`,
].map((form) => new RegExp(`^${form}$`));

const MAX_REFERENCE_LENGTH = 2000;
const PADDING = /^[\s"'\p{Cf}]+|[\s"'\p{Cf}]+$/gu;
/** Such a path would leave the gateway's `/ipfs/` folder. */
const CLIMBS = /[/\\](?:\.|%2e){2}/i;
const VIDEO_FILE = /\.(?:mp4|m4v|mov|webm)(?:$|[?#])/i;

function ipfsPath(reference: string): string | undefined {
  const { cid, path = '' } =
    IPFS_FORMS.map((form) => form.exec(reference)).find(Boolean)?.groups ?? {};
  // An address loses its tabs and line breaks before its dots are read.
  if (!cid || CLIMBS.test(path.replace(/[\t\r\n]/g, ''))) return undefined;
  return cid + path.replaceAll('#', '%23').replace(/^\/$/, '');
}

function mediaUrls(typed: string | undefined, gateways: readonly string[]): string[] {
  if (!typed || typed.length > MAX_REFERENCE_LENGTH) return [];
  const reference = typed.replace(PADDING, '');
  const path = ipfsPath(reference);
  const mirrors = path ? gateways.map((gateway) => `${gateway}/ipfs/${path}`) : [];
  return [...new Set(reference.startsWith('https://') ? [...mirrors, reference] : mirrors)];
}

/**
 * Every way worth trying, best first. A hash does not say what it holds, and collections put videos
 * in `img` and GIFs in `video`, so each address ends up tried as both. What is neither IPFS nor
 * https gives none.
 */
export function mediaSources(media: NftMedia, gateways: readonly string[]): MediaSource[] {
  const images = mediaUrls(media.image, gateways);
  const videos = mediaUrls(media.video, gateways).filter((url) => !images.includes(url));
  const as = (kind: MediaSource['kind'], urls: string[]): MediaSource[] =>
    urls.filter((url) => kind === 'video' || !VIDEO_FILE.test(url)).map((url) => ({ kind, url }));
  return [...as('image', images), ...as('video', [...videos, ...images]), ...as('image', videos)];
}
