import { formatDateTime } from '@bananas/domain/text/format-time';
import { DAY_SECONDS, HOUR_SECONDS } from '@bananas/domain/time';
import { html } from 'hono/html';
import * as v from 'valibot';
import { Account, accountsCard, newAccountCard } from './accounts-card';
import { card, facts, type Html, page } from './frame';

export const SandboxState = v.object({
  now: v.string(),
  frozen: v.boolean(),
  faults: v.array(v.object({ name: v.string(), description: v.string(), on: v.boolean() })),
  accounts: v.array(Account),
  logins: v.array(v.object({ role: v.string(), email: v.string(), password: v.string() })),
});
type SandboxState = v.InferOutput<typeof SandboxState>;

const JUMPS = { '+1 hour': HOUR_SECONDS, '+1 day': DAY_SECONDS, '+30 days': 30 * DAY_SECONDS };

/** Posts `{[name]: boolean}` to `call`. */
function toggle(call: string, name: string, on: boolean, label: Html | string): Html {
  return html`<label class="switch">
    <input
      id="${name}"
      name="${name}"
      type="checkbox"
      role="switch"
      data-call="${call}"
      ${on && 'checked'}
    />
    <span>${label}</span>
  </label>`;
}

function clockCard({ now, frozen }: SandboxState): Html {
  const jumps = Object.entries(JUMPS).map(
    ([label, advance]) =>
      html`<button
        data-call="/sandbox/clock"
        data-body="${JSON.stringify({ advance })}"
        data-done="The clock moved ${label}."
      >
        ${label}
      </button>`,
  );
  return card(
    'Time travel',
    html`<p id="now" class="figure" data-live>${formatDateTime(now)}</p>
      <p>The game's clock governs rewards, locks and cooldowns. It only goes forward.</p>
      <div class="row">${jumps}</div>
      <div id="freeze" data-live>
        ${toggle('/sandbox/clock', 'frozen', frozen, 'Freeze the clock')}
      </div>`,
  );
}

function faultsCard({ faults }: SandboxState): Html {
  const switches = faults.map(({ name, description, on }) =>
    toggle('/sandbox/faults', name, on, html`${name}<small>${description}</small>`),
  );
  return card(
    'Faults',
    html`<p>Break something, and see how the site copes.</p>
      <div id="faults" class="grid" data-live>${switches}</div>`,
  );
}

function loginsCard({ logins }: SandboxState): Html {
  return card(
    'Logins',
    html`<p>For the <a href="/dev">dev panel</a>, which lets in only the developer.</p>
      ${logins.map(
        ({ role, ...login }) =>
          html`<div class="well">
            <h3>The ${role} login</h3>
            ${facts(login)}
          </div>`,
      )}`,
  );
}

export function controlsPage(state: SandboxState, anchor: Html): Html {
  return page(
    'Sandbox',
    'A chain, an NFT index and three wallets, all on this computer. Nothing here is worth anything.',
    html`<div class="columns">
        <div>${anchor} ${clockCard(state)} ${loginsCard(state)}</div>
        <div>${accountsCard(state.accounts)} ${newAccountCard()}</div>
      </div>
      ${faultsCard(state)}`,
  );
}
