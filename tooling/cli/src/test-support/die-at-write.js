// Preloaded into a command, it kills the process just before it writes the file DIE_AT_WRITE,
// to a folder (by a rename) or to a bucket (by a PUT).
import fs from 'node:fs/promises';
import http from 'node:http';
import { syncBuiltinESMExports } from 'node:module';

function dieAt(path) {
  if (path.split('?')[0].endsWith(process.env.DIE_AT_WRITE)) process.kill(process.pid, 'SIGKILL');
}

const { rename } = fs;
fs.rename = (from, to) => {
  dieAt(String(to));
  return rename(from, to);
};
const { request } = http;
http.request = (options, ...rest) => {
  if (options.method === 'PUT') dieAt(options.path);
  return request(options, ...rest);
};
syncBuiltinESMExports();
