export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Calls the wallet under whose address this file was loaded. */
export async function call(path, body) {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(new URL(path, import.meta.url), init);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export async function accountChoice() {
  const { accounts } = await call('accounts');
  const choices = accounts.map((value, index) => {
    const radio = element('input', { type: 'radio', name: 'account', value, checked: index === 0 });
    return element('label', {}, radio, value);
  });
  return element('fieldset', {}, element('legend', {}, 'Pick an account'), ...choices);
}

export function actionCard({ account, name, data }) {
  const fields = Object.entries(data).flatMap(([field, value]) => [
    element('dt', {}, field),
    element('dd', {}, String(value)),
  ]);
  const heading = element('h2', {}, `${account} › ${name}`);
  return element('section', {}, heading, element('dl', {}, ...fields));
}
