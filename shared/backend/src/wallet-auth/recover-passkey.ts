import {
  ABIDecoder,
  ABIEncoder,
  Bytes,
  Checksum256,
  KeyType,
  PublicKey,
  Signature,
} from '@wharfkit/antelope';
import { base64url } from 'jose';
import * as v from 'valibot';

const COMPACT_SIGNATURE_BYTES = 65;
/** The hash of the site's name, a byte of flags and a counter. */
const MIN_AUTH_DATA_BYTES = 37;
const FLAGS_AT = 32;
const USER_PRESENT = 0x01;
const USER_VERIFIED = 0x04;

const ClientData = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.literal('webauthn.get'), challenge: v.string(), origin: v.string() }),
);

/** The site that the passkey belongs to, once its browser's report is found to be about `digest`. */
function readSite(clientJson: Uint8Array, digest: Checksum256): string {
  const parsed = v.safeParse(ClientData, new TextDecoder().decode(clientJson));
  if (!parsed.success) throw new Error('it holds no passkey assertion');
  const { challenge, origin } = parsed.output;
  if (challenge.replace(/=+$/, '') !== base64url.encode(digest.array)) {
    throw new Error('the passkey signed another transaction, or for another chain');
  }
  if (!origin.startsWith('https://')) throw new Error('the passkey was not used on an https site');
  return origin.slice('https://'.length).replace(/:[^:]*$/, '');
}

function presenceOf(flags: number): number {
  if (flags & USER_VERIFIED) return 2;
  return flags & USER_PRESENT ? 1 : 0;
}

/**
 * The `WA` key behind a passkey's signature, which `@wharfkit/antelope` cannot recover. On chain
 * such a key is a P-256 point, how the user was checked, and the site: all three must match.
 */
export function recoverPasskey({ data }: Signature, digest: Checksum256): PublicKey {
  const parts = new ABIDecoder(data.array);
  const compact = parts.readArray(COMPACT_SIGNATURE_BYTES);
  const authData = parts.readArray(parts.readVaruint32());
  const clientJson = parts.readArray(parts.readVaruint32());

  const site = readSite(clientJson, digest);
  const siteHash = Checksum256.hash(Bytes.from(site, 'utf8'));
  if (authData.length < MIN_AUTH_DATA_BYTES || !siteHash.equals(authData.subarray(0, FLAGS_AT))) {
    throw new Error('the passkey belongs to another site than the one that used it');
  }

  const message = Bytes.from(authData).appending(Checksum256.hash(clientJson).array);
  const point = new Signature(KeyType.R1, Bytes.from(compact)).recoverMessage(message);
  const key = new ABIEncoder();
  key.writeArray(point.data.array);
  key.writeByte(presenceOf(authData[FLAGS_AT] ?? 0));
  key.writeString(site);
  return new PublicKey(KeyType.WA, key.getBytes());
}
