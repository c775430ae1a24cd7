import { encode } from 'uqr';
import type { QrCode } from '../dialog/dialog-store';

export function drawQr(text: string): QrCode {
  const { size, data } = encode(text, { ecc: 'L', border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: modules.join('') };
}
