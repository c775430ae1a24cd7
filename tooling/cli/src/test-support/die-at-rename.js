// Preloaded into a command, it kills the process just before its nth rename.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

const { rename } = fs;
let left = Number(process.env.DIE_AT_RENAME);
fs.rename = (from, to) => {
  if (String(from).includes('.staging') && --left === 0) process.kill(process.pid, 'SIGKILL');
  return rename(from, to);
};
syncBuiltinESMExports();
