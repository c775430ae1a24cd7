import { allowedServices } from '@bananas/site/hosting-policy';
import type { Remote } from '@bananas/site/remote-list';
import type { SiteConfig } from '@bananas/site/site-config';

function describeNeed(need: string): string {
  if (need === 'worker') return 'start a worker';
  return need === 'wasm' ? 'run WebAssembly' : `call ${need}`;
}

function isAllowed(config: SiteConfig | undefined, need: string): boolean {
  return Boolean(config && [...(config.allow ?? []), ...allowedServices(config)].includes(need));
}

/** A site with no config has no policy yet, and a sandbox allows whatever is declared. */
export function unmetNeeds({ name, needs = [] }: Remote, config: SiteConfig | undefined): string[] {
  return needs
    .filter((need) => config && !isAllowed(config, need))
    .map(
      (need) =>
        `${name} needs to ${describeNeed(need)}, which the site blocks until its owner adds "${need}" to "allow" in config.json`,
    );
}

const REQUEST = /\b(?:fetch|WebSocket|EventSource|sendBeacon)\(\s*|\.open\(\s*["'`][A-Z]+["'`],\s*/;
const ORIGIN = /["'`]((?:https?|wss?):\/\/[\w.-]+(?::\d+)?)/;
const NAME = /(?:`\$\{|""\.concat\()?([\w$]+)/;

/** An address is found where a request spells it out, or starts with a constant that does. */
function calledOrigins(script: string): string[] {
  const constants = [...script.matchAll(RegExp(`([\\w$]+)\\s*=\\s*${ORIGIN.source}`, 'g'))];
  const calls = RegExp(`(?:${REQUEST.source})(?:${ORIGIN.source}|${NAME.source})`, 'g');
  return [...script.matchAll(calls)].flatMap(
    ([, origin, name]) => origin ?? constants.find(([, each]) => each === name)?.[2] ?? [],
  );
}

/** What a remote's scripts seem to do, though it did not declare it and the site does not allow it. */
export function undeclaredNeeds(
  { name, needs = [] }: Remote,
  scripts: readonly string[],
  config: SiteConfig | undefined,
): string[] {
  const found = scripts.flatMap((script) => [
    ...(/\bnew (?:Shared)?Worker\(/.test(script) ? ['worker'] : []),
    ...(/\bWebAssembly\.(?:instantiate|compile|Module\()/.test(script) ? ['wasm'] : []),
    ...calledOrigins(script),
  ]);
  return [...new Set(found)]
    .filter((need) => !needs.includes(need) && !isAllowed(config, need))
    .map(
      (need) =>
        `${name} seems to ${describeNeed(need)}, which the site's policy does not allow. Add "${need}" to "needs" in its declaration, and have the owner allow it.`,
    );
}
