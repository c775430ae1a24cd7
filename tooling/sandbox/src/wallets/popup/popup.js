const form = document.querySelector('form');

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function call(path, body) {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(`/cloud-wallet/${path}`, init);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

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
  const { accounts } = await call('accounts');
  const choices = accounts.map((value, index) => {
    const radio = element('input', { type: 'radio', name: 'account', value, checked: index === 0 });
    return element('label', {}, radio, value);
  });
  const list = element('fieldset', {}, element('legend', {}, 'Pick an account'), ...choices);
  ask('Log in to Bananas', [list], () => call('login', { account: form.elements.account.value }));
}

function actionCard({ account, name, data }) {
  const fields = Object.entries(data).flatMap(([field, value]) => [
    element('dt', {}, field),
    element('dd', {}, String(value)),
  ]);
  const heading = element('h2', {}, `${account} › ${name}`);
  return element('section', {}, heading, element('dl', {}, ...fields));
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
