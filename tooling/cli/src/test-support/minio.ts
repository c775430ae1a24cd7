import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';

const BUCKET = 'sites';
const KEYS = { accessKeyId: 'test-user', secretAccessKey: 'test-password' };

/** Points every S3 client of this process and its children at `endpoint`, and at nothing else. */
export function setEndpoint(endpoint: string) {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
  }
  vi.stubEnv('AWS_ENDPOINT_URL', endpoint);
  vi.stubEnv('AWS_ACCESS_KEY_ID', KEYS.accessKeyId);
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', KEYS.secretAccessKey);
  vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'true');
  vi.stubEnv('AWS_CONFIG_FILE', devNull);
  vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', devNull);
}

async function listen(server: ReturnType<typeof createServer>) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function startMinio(program: string) {
  const dir = await mkdtemp(join(tmpdir(), 'bananas-minio-'));
  const probe = createServer();
  const address = await listen(probe);
  await once(probe.close(), 'close');

  const args = ['server', join(dir, 'data'), '--quiet', '--address', address];
  const server = spawn(program, args, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      HOME: dir,
      MINIO_ROOT_USER: KEYS.accessKeyId,
      MINIO_ROOT_PASSWORD: KEYS.secretAccessKey,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
    },
  });
  const endpoint = `http://${address}`;
  setEndpoint(endpoint);
  const client = new S3({ endpoint, credentials: KEYS, region: 'us-east-1', forcePathStyle: true });
  await vi.waitFor(() => client.createBucket({ Bucket: BUCKET }), {
    timeout: 60_000,
    interval: 200,
  });

  return {
    endpoint,
    newSite: () => `s3://${BUCKET}/${randomUUID()}/www`,
    head: (site: string, path: string) =>
      client.headObject({ Bucket: BUCKET, Key: `${site.replace(`s3://${BUCKET}/`, '')}/${path}` }),
    async stop() {
      server.kill('SIGKILL');
      await once(server, 'close');
      await rm(dir, { recursive: true });
    },
  };
}

/** Runs TEST_MINIO for the tests of the suite that calls this, and gives their way to it. */
export function runMinio() {
  let minio: Awaited<ReturnType<typeof startMinio>>;
  beforeAll(async () => {
    minio = await startMinio(process.env.TEST_MINIO ?? '');
  });
  afterAll(() => minio.stop());
  return () => minio;
}

/** Answers in the store's place, drops the store's answer, or with undefined lets a request pass. */
type Meddle = (incoming: IncomingMessage) => number | 'lose the answer' | undefined;

/** Puts a proxy between this test's S3 clients and `endpoint`. Gives the paths that are written. */
export async function meddleWith(endpoint: string, meddle: Meddle = () => undefined) {
  const written: string[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const verdict = meddle(incoming);
    if (typeof verdict === 'number') {
      incoming.resume().on('end', () => outgoing.writeHead(verdict, { ETag: '"1"' }).end());
      return;
    }
    const passed = request(endpoint + url, { method, headers }, (answer) => {
      if (method === 'PUT' && answer.statusCode === 200)
        written.push(url.replace(/^.*?\/www\/|\?.*/g, ''));
      if (verdict) outgoing.destroy();
      else answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  setEndpoint(`http://${await listen(proxy)}`);
  onTestFinished(() => {
    setEndpoint(endpoint);
    proxy.close().closeAllConnections();
  });
  return written;
}
