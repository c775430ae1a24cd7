import { accountChoice, actionCard, call } from './request-views.js';

const form = document.querySelector('form');

function showError(error) {
  document.querySelector('[role=alert]').textContent = error.message;
}

function reply(message) {
  window.opener.postMessage(message, '*');
  form.inert = true;
  // The plugin takes a window that closes before its message is read for a refusal.
  setTimeout(() => window.close(), 2000);
}

function ask(title, details, approve) {
  document.querySelector('h1').textContent = title;
  document.querySelector('#details').replaceChildren(...details);
  form.hidden = false;
  form.onreset = () => reply({ verified: false });
  form.onsubmit = (event) => {
    event.preventDefault();
    approve().then(reply, showError);
  };
}

async function login() {
  ask('Log in to Bananas', [await accountChoice()], () =>
    call('login', { account: form.elements.account.value }),
  );
}

async function sign() {
  const { data } = await new Promise((resolve) => {
    window.addEventListener('message', (event) => event.source === window.opener && resolve(event));
    window.opener.postMessage({ type: 'READY' }, '*');
  });
  const body = { transaction: [...data.transaction] };
  const { account, actions } = await call('review', body);
  ask(`Sign as ${account}`, actions.map(actionCard), async () => {
    const signed = await call('sign', body);
    return { ...signed, serializedTransaction: Uint8Array.from(signed.serializedTransaction) };
  });
}

if (window.opener) (location.pathname.endsWith('/login') ? login() : sign()).catch(showError);
else showError(new Error('Open this wallet from the site, with Login with WCW.'));
