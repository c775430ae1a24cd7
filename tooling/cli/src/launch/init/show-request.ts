import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { linkTo } from '@bananas/domain/text/link-to';
import { html, raw } from 'hono/html';
import { renderSVG, renderUnicodeCompact } from 'uqr';
import { authorize, type SetUpRequest } from './set-up-request';

/** The most that a QR code holds. */
const QR_BYTES = 2953;
const MOST_PRINTED = 10_000;
const TOO_LONG = 'This request is too long for a QR code.';

function listActions({ actions }: SetUpRequest): string {
  const names = actions.map(({ account, name }) => `${account}::${name}`);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} (${count})` : name;
  });
  return counted.join(', ');
}

/** Anchor refuses a link with one of these until its setting allows them. */
const DANGEROUS = ['updateauth', 'linkauth'];

function anchorSetting({ actions }: SetUpRequest): string {
  return actions.some(({ name }) => DANGEROUS.includes(name))
    ? 'In Anchor, first turn on "Allow dangerous transactions in URI signer" in its settings, and turn it off afterwards.'
    : 'Anchor signs this with its usual settings.';
}

const BY_HAND = 'If your wallet cannot open the link, sign these actions as one transaction:';

function toJson(request: SetUpRequest): string {
  const lines = authorize(request).map((action) => JSON.stringify(action));
  return `[\n${lines.join(',\n')}\n]`;
}

/** Many terminals cannot open an `esr:` link, or are too small for its code. */
async function toPage(request: SetUpRequest, link: string, opener: string): Promise<string> {
  const code = link.length <= QR_BYTES ? raw(renderSVG(link, { border: 4 })) : TOO_LONG;
  return String(
    await html`<!doctype html>
      <html lang="en">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Sign as ${request.signer}</title>
        <style>
          body {
            font: 1rem/1.5 system-ui;
            max-width: 32rem;
            margin: 2rem auto;
            padding: 0 1rem;
            overflow-wrap: anywhere;
          }
        </style>
        <h1>Sign as ${request.signer}</h1>
        <p>${request.purpose}</p>
        <p>Your wallet should show: ${listActions(request)}</p>
        <p>${anchorSetting(request)}</p>
        <p><a href="${opener}">Open it in the wallet on this device</a></p>
        <p>${code}</p>
        <p>${BY_HAND}</p>
        <pre style="white-space: pre-wrap">${toJson(request)}</pre>
      </html>`,
  );
}

/** `launcher` is the sandbox's page that stands in for the Anchor app. */
export async function showRequest(
  request: SetUpRequest,
  link: string,
  { pageFile, launcher }: { pageFile: string; launcher: string | undefined },
): Promise<void> {
  await writeFile(pageFile, await toPage(request, link, launcher ? linkTo(launcher, link) : link));
  console.log(`\nSign as ${request.signer}: ${request.purpose}`);
  console.log(`Your wallet should show: ${listActions(request)}`);
  console.log(`${anchorSetting(request)}\n${BY_HAND}`);
  // A contract's code would fill the terminal.
  const json = toJson(request);
  console.log(
    `${json.length <= MOST_PRINTED ? json : 'They are long, so only the page below has them.'}\n`,
  );
  const code = link.length <= QR_BYTES ? renderUnicodeCompact(link, { border: 2 }) : TOO_LONG;
  const fits = code.indexOf('\n') <= (process.stdout.columns || Infinity);
  // White on black whatever the terminal's theme, which is how the code is drawn.
  const paint = (line: string): string =>
    process.stdout.isTTY ? `\x1B[97;40m${line}\x1B[0m` : line;
  if (fits) console.log(code.split('\n').map(paint).join('\n'));
  else console.log('This window is too narrow for the QR code, which the page below has too.');
  console.log(`\n${link}\n\nOr open ${pathToFileURL(pageFile).href}`);
}
