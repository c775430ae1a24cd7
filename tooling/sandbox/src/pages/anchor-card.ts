import { html } from 'hono/html';
import * as v from 'valibot';
import { Action, actionList } from './actions';
import { card, type Html } from './frame';

export const ANCHOR_CALL = '/sandbox/anchor/requests';

export const AnchorRequest = v.object({
  id: v.string(),
  account: v.nullable(v.string()),
  actions: v.array(Action),
});
export const AnchorInbox = v.object({
  accounts: v.array(v.string()),
  requests: v.array(AnchorRequest),
});

export function requestCard(
  { id, account, actions }: v.InferOutput<typeof AnchorRequest>,
  accounts: string[],
): Html {
  const call = `${ANCHOR_CALL}/${encodeURIComponent(id)}`;
  const question = account
    ? html`<p>The site asks <strong>${account}</strong> to sign:</p>
        ${actionList(actions)}`
    : html`<label
        >Log in as
        <select name="account">
          ${accounts.map((name) => html`<option>${name}</option>`)}
        </select></label
      >`;
  return html`<form
    class="request"
    action="${call}/approve"
    data-done="Approved. Go back to the site."
  >
    ${question}
    <div class="row">
      <button>Approve</button>
      <button type="button" class="plain" data-call="${call}/reject" data-done="Rejected.">
        Reject
      </button>
    </div>
  </form>`;
}

export function anchorCard({ accounts, requests }: v.InferOutput<typeof AnchorInbox>): Html {
  const waiting = requests.toReversed().map((request) => requestCard(request, accounts));
  return card(
    'Simulated Anchor',
    html`<div id="requests" data-live>
        ${waiting.length > 0 ? waiting : html`<p class="well">Nothing to sign. Requests from the site appear here.</p>`}
      </div>
      <form class="row" action="${ANCHOR_CALL}" data-done="Request opened.">
        <label
          >Request link <input name="link" placeholder="esr:..." required autocomplete="off"
        /></label>
        <button class="plain">Open request</button>
      </form>`,
  );
}
