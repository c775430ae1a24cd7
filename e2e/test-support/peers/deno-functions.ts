import { execFileSync, spawn } from 'node:child_process';
import { watch } from '@bananas/cli/test-support/run-bananas';
import { expect } from '@playwright/test';
import { freePort } from '../free-port';

/** A bundle must need no package, no file and no host but those of its settings. */
const RUN = [
  'run',
  '--no-config',
  '--no-npm',
  '--no-remote',
  '--allow-env',
  // The two names lead to loopback: see test-names.js.
  '--allow-net=127.0.0.1,db.test,other.test',
];
const QUIET = { DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' };

/** npm's `deno` is a wrapper that passes no signal on, so this asks for the program behind it. */
function findDeno() {
  const ask = ['eval', 'console.log(JSON.stringify([Deno.version.deno, Deno.execPath()]))'];
  const answer = execFileSync('deno', ask, { env: { ...process.env, ...QUIET } });
  const [version, path] = JSON.parse(String(answer));
  expect(version).toMatch(/^2\.1\./);
  return path;
}

/** Runs each function under Deno, from its first call on. `env` is read at that moment. */
export function denoFunctions(cacheDir: string, entryOf: (name: string) => string, env: object) {
  const deno = findDeno();
  const ports = new Map<string, Promise<string>>();
  const running = new Map<string, ReturnType<typeof watch>>();

  async function start(name: string) {
    const PORT = String(await freePort());
    const own = { ...QUIET, DENO_DIR: cacheDir, HOST: '127.0.0.1', PORT };
    const server = watch(spawn(deno, [...RUN, entryOf(name)], { env: { ...env, ...own } }));
    running.set(name, server);
    await server.printed(/Listening on/);
    return PORT;
  }

  return {
    /** As Supabase's gateway does, this hands a function its path without the prefix. */
    gateway: async (url: string, init?: RequestInit) => {
      const [, path, name] = /\/functions\/v1(\/([\w-]+).*)/.exec(url) ?? [];
      if (!name) return fetch(url, init);
      if (!ports.has(name)) ports.set(name, start(name));
      return fetch(`http://127.0.0.1:${await ports.get(name)}${path}`, init);
    },
    /** The next call to that function, or to any, starts it afresh. */
    stop: async (only?: string) => {
      const names = [...ports.keys()].filter((name) => name === (only ?? name));
      await Promise.allSettled(names.map(async (name) => ports.get(name)));
      const servers = names.flatMap((name) => running.get(name) ?? []);
      for (const name of names) ports.delete(name);
      await Promise.all(servers.map((server) => server.stop()));
    },
  };
}
