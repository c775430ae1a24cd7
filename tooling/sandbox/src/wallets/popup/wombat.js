/* What Wombat's extension puts into a page: the Scatter API, with a dialog in place of its window. */

import { accountChoice, actionCard, call, element } from './request-views.js';

/** The extension remembers which account it has shown to a site. */
const REMEMBERED = 'simulatedWombatAccount';

/** Scatter's errors are plain objects. */
function refusal(type, message) {
  return { type, message, code: 402, isError: true };
}

/** Resolves to the form's values once it is approved, and to nothing if it is not. */
async function ask(title, details) {
  const form = element(
    'form',
    { method: 'dialog' },
    ...details,
    element(
      'footer',
      {},
      element('button', { type: 'reset' }, 'Reject'),
      element('button', { type: 'submit', value: 'approved' }, 'Approve'),
    ),
  );
  const dialog = element(
    'dialog',
    {},
    element('header', {}, element('strong', {}, 'Wombat'), element('span', {}, 'Simulated')),
    element('div', { className: 'request' }, element('h1', {}, title), form),
  );
  dialog.setAttribute('aria-label', 'Simulated Wombat');
  const styles = element('link', {
    rel: 'stylesheet',
    href: new URL('popup.css', import.meta.url),
  });
  const holder = element('simulated-wombat', {});
  holder.attachShadow({ mode: 'open' }).append(styles, dialog);
  document.body.append(holder);

  await new Promise((resolve) => styles.addEventListener('load', resolve));
  form.addEventListener('reset', () => dialog.close());
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  holder.remove();
  return dialog.returnValue === 'approved' ? new FormData(form) : undefined;
}

function rememberedIdentity() {
  return JSON.parse(localStorage.getItem(REMEMBERED));
}

async function getIdentity({ accounts: [{ blockchain, chainId }] }) {
  if (rememberedIdentity()) return rememberedIdentity();
  const name = (await ask('Log in to Bananas', [await accountChoice()]))?.get('account');
  if (!name) throw refusal('identity_rejected', 'User rejected the provision of an Identity');
  const { permission: authority, publicKey } = await call('identity', { account: name });
  const identity = { name, accounts: [{ name, authority, publicKey, blockchain, chainId }] };
  localStorage.setItem(REMEMBERED, JSON.stringify(identity));
  return identity;
}

const signatureProvider = {
  getAvailableKeys: async () => rememberedIdentity().accounts.map(({ publicKey }) => publicKey),
  async sign({ serializedTransaction }) {
    const transaction = [...serializedTransaction];
    const account = rememberedIdentity().name;
    const { actions } = await call('review', { transaction });
    if (!(await ask(`Sign as ${account}`, actions.map(actionCard)))) {
      throw refusal('signature_rejected', 'User rejected the signature request');
    }
    return { ...(await call('sign', { transaction, account })), serializedTransaction };
  },
};

window.scatter = {
  getIdentity,
  getIdentityFromPermissions: async () => rememberedIdentity(),
  forgetIdentity: async () => localStorage.removeItem(REMEMBERED),
  useIdentity() {},
  suggestNetwork: async () => true,
  eos: (_network, Api, options) => new Api({ ...options, signatureProvider }),
};
document.dispatchEvent(new CustomEvent('scatterLoaded'));
