import { formatAmount, parseDecimal } from '@bananas/domain/money/amount';
import { formatCount } from '@bananas/domain/text/format-count';
import { CHILD_TEMPLATES, LAND_TEMPLATES, PASS_TEMPLATE } from '@bananas/domain/nfts/templates';
import { html } from 'hono/html';
import * as v from 'valibot';
import { card, type Html } from './frame';

export const Account = v.object({
  name: v.string(),
  bananas: v.pipe(v.string(), v.transform(parseDecimal), v.bigint()),
  nfts: v.number(),
  about: v.optional(v.string()),
});

export function accountsCard(accounts: v.InferOutput<typeof Account>[]): Html {
  const rows = accounts.map(
    ({ name, bananas, nfts, about }) =>
      html`<tr>
        <th scope="row">
          <a href="/sandbox/explorer/collection?owner=${name}">${name}</a><small>${about}</small>
        </th>
        <td>${formatAmount(bananas)}</td>
        <td>${formatCount(nfts)}</td>
      </tr>`,
  );
  return card(
    'Accounts',
    html`<p>Log in with any wallet, as one of these. The figures are what the chain holds.</p>
      <table id="accounts" data-live>
        <thead>
          <tr>
            <th>Account</th>
            <th>BANANAS</th>
            <th>NFTs</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>`,
  );
}

function countField(label: string, templates: number[], value: number): Html {
  return html`<label
    >${label} <input type="number" min="0" value="${value}" data-templates="${templates.join()}"
  /></label>`;
}

export function newAccountCard(): Html {
  return card(
    'New account',
    html`<form action="/sandbox/accounts" data-done="Account created.">
      <div class="row">
        <label
          >Name
          <input
            name="name"
            required
            maxlength="12"
            autocapitalize="none"
            autocomplete="off"
            aria-describedby="name-rule"
        /></label>
        <label
          >BANANAS <input name="bananas" type="number" min="0" step="any" value="10000"
        /></label>
      </div>
      <small id="name-rule">Up to 12 of a-z, 1-5 and dots.</small>
      <div class="row">
        ${countField('Parents per rarity', Object.values(CHILD_TEMPLATES), 1)}
        ${countField('Land per rarity', Object.values(LAND_TEMPLATES), 1)}
        ${countField('Breed Passes', [PASS_TEMPLATE], 0)}
      </div>
      <button>Create account</button>
    </form>`,
  );
}
