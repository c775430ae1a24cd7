import {
  Bytes,
  Checksum256,
  type Checksum256Type,
  KeyType,
  PrivateKey,
  PublicKey,
  Signature,
} from '@wharfkit/antelope';
import secp256k1 from 'secp256k1';

/** A K1 signature's first byte is this plus its recovery id. */
const RECOVERY_BASE = 31;

/** The chain wants each half to fill exactly 32 bytes as a signed number. */
function isCanonical(signature: Uint8Array): boolean {
  return [0, 32].every((start) => {
    const [first = 0, second = 0] = signature.subarray(start);
    return first < 0x80 && (first > 0 || second >= 0x80);
  });
}

function signDigest(this: PrivateKey, digest: Checksum256Type): Signature {
  const data = new Uint8Array(32);
  for (; ; data[0] = (data[0] ?? 0) + 1) {
    const hash = Checksum256.from(digest).array;
    const { signature, recid } = secp256k1.ecdsaSign(hash, this.data.array, { data });
    if (!isCanonical(signature)) continue;
    return new Signature(KeyType.K1, Bytes.from([RECOVERY_BASE + recid, ...signature]));
  }
}

function recoverDigest(this: Signature, digest: Checksum256Type): PublicKey {
  const [first = 0] = this.data.array;
  const hash = Checksum256.from(digest).array;
  const key = secp256k1.ecdsaRecover(this.data.array.slice(1), first - RECOVERY_BASE, hash);
  return new PublicKey(KeyType.K1, Bytes.from(key));
}

function toPublic(this: PrivateKey): PublicKey {
  return new PublicKey(KeyType.K1, Bytes.from(secp256k1.publicKeyCreate(this.data.array)));
}

/** Every signature is still made and checked, by libsecp256k1. A game has only K1 keys. */
export function installNativeSignatures(): void {
  Object.assign(PrivateKey.prototype, { signDigest, toPublic });
  Object.assign(Signature.prototype, { recoverDigest });
}
