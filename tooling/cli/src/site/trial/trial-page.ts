import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInContext } from 'node:vm';
import { CodedError } from '@bananas/domain/errors';
import { FALLBACK_PAGE } from '@bananas/site/hosting-policy';
import { EXPOSED_MODULE } from '@bananas/site/remote-list';
import * as v from 'valibot';
import { type Files, textOf } from '../read-build';
import { importModule } from './import-module';
import { openPage, ORIGIN, type Page } from './open-page';
import type { TrialRequest } from '../trial-request';

type TrialRemote = NonNullable<TrialRequest['remote']>;

const Container = v.looseObject({ init: v.function(), get: v.function() });
/** A function, or what `memo`, `lazy` and `forwardRef` give. */
const Component = v.union([v.function(), v.looseObject({ $$typeof: v.symbol() })]);

const SHARE_SCOPE = `globalThis.__FEDERATION__?.__INSTANCES__
  .find(({ name }) => name === 'shell')?.shareScopeMap.default`;

/** The hidden `trial-page` command: the process that `publish` starts a build in. */
export async function serveTrial(): Promise<void> {
  if (!process.send) throw new CodedError('not_for_people', 'Only "bananas publish" runs this.');
  process.on('disconnect', () => process.exit());
  // Every request fails here, and that must not end the process.
  process.on('unhandledRejection', () => undefined);
  process.send('ready');
  const messages: TrialRequest[] = await once(process, 'message');
  for (const request of messages) process.send(await findProblems(request));
}

async function findProblems({ files, remote }: TrialRequest): Promise<string[]> {
  const page = openPage(files);
  const shellProblem = await startShell(page, files);
  if (shellProblem) return [`${remote ? 'the live shell' : 'it'} does not start: ${shellProblem}`];
  if (!remote) return [];

  try {
    return await startRemote(page, files, remote);
  } catch (error) {
    const [missing] = page.missing;
    if (!missing) return [`it throws as it loads: ${page.errors[0] ?? messageOf(error)}`];
    return [
      `it asks for ${missing}, which is not in its release. Is its publicPath "auto", and the build whole?`,
    ];
  }
}

/** The page's errors are not instances of this process's Error. */
function messageOf(error: unknown): string {
  return v.is(v.object({ message: v.string() }), error) ? error.message : String(error);
}

/** Resolves when the shell has drawn something, or to why it will not. */
async function startShell(
  { window, errors, missing }: Page,
  files: Files,
): Promise<string | undefined> {
  if (!files.has(FALLBACK_PAGE)) return `its ${FALLBACK_PAGE} is missing`;
  window.document.write(textOf(files, FALLBACK_PAGE));
  for (;;) {
    if (errors[0]) return errors[0];
    if (missing[0]) return `${missing[0]} is missing`;
    if (window.document.querySelector('#root')?.hasChildNodes()) return undefined;
    await sleep(10);
  }
}

async function startRemote(page: Page, files: Files, remote: TrialRemote): Promise<string[]> {
  const container = await runEntry(page, files, remote);
  if (!v.is(Container, container)) {
    return [
      `its entry does not define the container "${remote.container}" that its manifest names`,
    ];
  }
  await container.init(runInContext(SHARE_SCOPE, page.window));
  const factory = v.parse(v.function(), await container.get(EXPOSED_MODULE));
  const mounts: Record<string, unknown> = { ...Object(await factory()) };

  const found = Object.keys(mounts).join(', ') || 'nothing';
  return remote.components
    .filter((name) => !v.is(Component, mounts[name]))
    .map((name) =>
      name in mounts
        ? `its export ${name} is not a component`
        : `it declares the component ${name}, but ${EXPOSED_MODULE} exports ${found}`,
    );
}

async function runEntry(page: Page, files: Files, remote: TrialRemote): Promise<unknown> {
  const src = `${ORIGIN}/${remote.entry}`;
  if (remote.isModule) return importModule(page, files, src);

  const { window } = page;
  const script = window.document.createElement('script');
  // happy-dom would run the script inside a function, where its `var` makes no global.
  script.src = src;
  Object.defineProperty(window.document, 'currentScript', { value: script, configurable: true });
  runInContext(textOf(files, remote.entry), window, { filename: src });
  Reflect.deleteProperty(window.document, 'currentScript');
  return Reflect.get(window, remote.container);
}
