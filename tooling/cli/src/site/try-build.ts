import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SHELL, WORKSPACE_DIR } from '@bananas/build/apps';
import * as v from 'valibot';
import { refusal } from './check-release';
import { currentBuild } from './current-builds';
import type { Build, Files } from './read-build';
import { releaseFolder, type Site, toJson } from './read-site';
import { downloadFiles } from './release-files';
import type { Store } from './store/store';
import { STAND_IN_CONFIG } from './stand-in-config';
import type { TrialRequest } from './trial-request';

/** As long as a browser waits for a remote. It counts from when the process is ready. */
const TIME_LIMIT_MS = 15_000;

const isCode = (path: string): boolean => /\.(html|css|m?js)$/.test(path);

/**
 * Gives a check that starts `build` in a simulated page: a shell alone, or a remote under the
 * site's live shell. It runs once for each shell, however often a publish has to plan again.
 */
export function createTrial(store: Store, build: Build): (site: Site) => Promise<void> {
  const passed = new Set<string | undefined>();
  return async (site) => {
    const shellId = build.kind === 'shell' ? build.id : site.shell?.release;
    if (passed.has(shellId)) return;
    const problems = await runTrial(await prepare(store, site, build));
    if (problems.length > 0) {
      throw refusal(
        build,
        problems,
        'If it needs a real browser to start, publish with --no-trial.',
      );
    }
    passed.add(shellId);
  };
}

async function prepare(store: Store, site: Site, build: Build): Promise<TrialRequest> {
  const files: Files = new Map(
    build.kind === 'shell' ? build.files : await shellFiles(store, site),
  );
  files.set('config.json', (await store.read('config.json'))?.bytes ?? toJson(STAND_IN_CONFIG));
  files.set('remotes.json', toJson({ remotes: [] }));
  if (build.kind === 'shell') return { files };

  const folder = releaseFolder(build);
  for (const [path, bytes] of build.files) files.set(`${folder}/${path}`, bytes);
  const { entry, federation, routes, slots } = build.manifest;
  const remote = {
    entry: `${folder}/${entry}`,
    container: federation.container,
    isModule: federation.type === 'module',
    components: [...new Set([...routes, ...slots].map(({ component }) => component))],
  };
  return { files, remote };
}

/** A site that has no shell yet will most likely get this command's own. */
async function shellFiles(store: Store, site: Site): Promise<Files> {
  if (!site.shell) return (await currentBuild(SHELL)).files;
  return downloadFiles(store, { name: SHELL, id: site.shell.release }, isCode);
}

/** A process of its own can be stopped in an endless loop, and is not handed the bucket's keys. */
async function runTrial(request: TrialRequest): Promise<string[]> {
  const { PATH, TMPDIR, TEMP, SystemRoot } = process.env;
  const child = fork(join(WORKSPACE_DIR, 'tooling/cli/bin/bananas.js'), ['trial-page'], {
    env: { PATH, TMPDIR, TEMP, SystemRoot },
    execArgv: ['--experimental-vm-modules', '--no-warnings'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let errors = '';
  child.stderr?.on('data', (text) => (errors = `${errors}${text}`.slice(-2000)));
  const ended = once(child, 'close').then(() => [
    [`its trial start ended early: ${errors.trim() || 'no reason given'}`],
  ]);
  let timer: NodeJS.Timeout | undefined;

  try {
    const [greeting] = await Promise.race([once(child, 'message'), ended]);
    if (greeting !== 'ready') return v.parse(v.array(v.string()), greeting);
    child.send(request);
    const late = new Promise<unknown[]>((resolve) => {
      timer = setTimeout(resolve, TIME_LIMIT_MS, [
        [`it had not started after ${TIME_LIMIT_MS / 1000} seconds`],
      ]);
    });
    const [problems] = await Promise.race([once(child, 'message'), ended, late]);
    return v.parse(v.array(v.string()), problems);
  } finally {
    clearTimeout(timer);
    child.kill('SIGKILL');
  }
}
