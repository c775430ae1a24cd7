import {
  Bytes,
  type Checksum256,
  KeyType,
  type PublicKey,
  type Signature,
} from '@wharfkit/antelope';
import { recoverPasskey } from './recover-passkey';

/** Half the order of the P-256 curve. */
const R1_HALF_ORDER = 0x7fffffff800000007fffffffffffffffde737d56d38bcf4279dce5617e3192a8n;

/** The chain wants each half of a K1 signature to fill exactly 32 bytes as a signed number. */
function fills32Bytes([first = 0, second = 0]: Uint8Array): boolean {
  return first < 0x80 && (first > 0 || second >= 0x80);
}

function isCanonical({ type, data }: Signature): boolean {
  const r = data.array.subarray(1, 33);
  const s = data.array.subarray(33);
  return type === KeyType.K1
    ? fills32Bytes(r) && fills32Bytes(s)
    : BigInt(`0x${Bytes.from(s).hexString}`) <= R1_HALF_ORDER;
}

/** The key that made a signature. Throws, with the reason, where the chain would. */
export function recoverKey(signature: Signature, digest: Checksum256): PublicKey {
  if (signature.type === KeyType.WA) return recoverPasskey(signature, digest);
  if (!isCanonical(signature)) throw new Error('it is not in canonical form');
  return signature.recoverDigest(digest);
}
