import { html } from 'hono/html';
import * as v from 'valibot';
import { facts, type Html } from './frame';

export const Action = v.object({
  account: v.string(),
  name: v.string(),
  data: v.record(v.string(), v.unknown()),
});

export function actionList(actions: v.InferOutput<typeof Action>[]): Html {
  return html`${actions.map(
    ({ account, name, data }) =>
      html`<div class="well">
        <h3>${account}::${name}</h3>
        ${facts(data)}
      </div>`,
  )}`;
}
