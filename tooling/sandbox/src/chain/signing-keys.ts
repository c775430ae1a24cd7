import {
  ABIEncoder,
  Bytes,
  Checksum256,
  KeyType,
  PrivateKey,
  PublicKey,
  Signature,
} from '@wharfkit/antelope';

export const KEY_KINDS = ['K1', 'R1', 'WA'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

const PASSKEY_SITE = 'wallet.example';
/** In a key: the user must be verified. In a signature: the flags "present" and "verified". */
const VERIFIED = { presence: 2, flags: 0x05 };

export interface SigningKey {
  /** A passkey's is the R1 key inside it. */
  privateKey: PrivateKey;
  /** As a node writes it. */
  publicKey(): string;
  signDigest(digest: Checksum256): Signature;
}

function hashText(text: string): Uint8Array {
  return Checksum256.hash(Bytes.from(text, 'utf8')).array;
}

/** A node writes K1 keys in the old `EOS...` form. */
export function keyText(key: PublicKey): string {
  return key.type === KeyType.K1 ? key.toLegacyString() : String(key);
}

/** Signs as a browser's `navigator.credentials.get` does, with the digest as its challenge. */
function passkey(privateKey: PrivateKey): SigningKey {
  return {
    privateKey,
    publicKey() {
      const key = new ABIEncoder();
      key.writeArray(privateKey.toPublic().data.array);
      key.writeByte(VERIFIED.presence);
      key.writeString(PASSKEY_SITE);
      return String(new PublicKey(KeyType.WA, key.getBytes()));
    },
    signDigest(digest) {
      const challenge = Buffer.from(digest.array).toString('base64url');
      const origin = `https://${PASSKEY_SITE}`;
      const clientJson = JSON.stringify({ type: 'webauthn.get', challenge, origin });
      const authData = [...hashText(PASSKEY_SITE), VERIFIED.flags, 0, 0, 0, 0];
      const signature = new ABIEncoder();
      signature.writeArray(
        privateKey.signMessage([...authData, ...hashText(clientJson)]).data.array,
      );
      signature.writeVaruint32(authData.length);
      signature.writeArray(authData);
      signature.writeString(clientJson);
      return new Signature(KeyType.WA, signature.getBytes());
    },
  };
}

/** Working one out takes milliseconds, and every new world asks for the same ones. */
const publicKeys = new Map<string, string>();

/** Keys follow from names, so they need no storing. They guard nothing of worth. */
export function signingKey(label: string, kind: KeyKind = 'K1'): SigningKey {
  const secret = Bytes.from(hashText(`bananas sandbox key ${label}`));
  const privateKey = new PrivateKey(kind === 'K1' ? KeyType.K1 : KeyType.R1, secret);
  if (kind === 'WA') return passkey(privateKey);
  return {
    privateKey,
    publicKey() {
      const name = `${kind} ${label}`;
      const text = publicKeys.get(name) ?? keyText(privateKey.toPublic());
      publicKeys.set(name, text);
      return text;
    },
    signDigest: (digest) => privateKey.signDigest(digest),
  };
}
