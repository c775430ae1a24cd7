import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Place {
  cwd: string;
  uid?: number;
  gid?: number;
}

function issue(place: Place, name: string, ...flags: string[]) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];
  const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`, '-subj', `/CN=${name}`];
  execFileSync('openssl', ['req', '-x509', ...key, ...files, ...flags], {
    ...place,
    stdio: 'pipe',
  });
  return readFileSync(join(place.cwd, `${name}.crt`), 'utf8');
}

/** Writes `<name>.crt` and `<name>.key`, and gives the certificate. */
export function makeAuthority(place: Place, name: string) {
  return issue(place, name);
}

/** Writes `server.crt` and `server.key`. `names` is as in "IP:127.0.0.1,DNS:db.test". */
export function makeServerCertificate(place: Place, authority: string, names: string) {
  const signer = ['-CA', `${authority}.crt`, '-CAkey', `${authority}.key`];
  const extensions = [`subjectAltName=${names}`, 'basicConstraints=critical,CA:FALSE'];
  issue(place, 'server', ...signer, ...extensions.flatMap((each) => ['-addext', each]));
}
