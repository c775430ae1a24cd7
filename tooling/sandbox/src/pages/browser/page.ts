import { errorMessage } from '@bananas/domain/errors';
import { keepLive, refresh } from './live-regions';

const OUTCOME_MS = 6_000;
let outcomeTimer: ReturnType<typeof setTimeout> | undefined;

function report(text: string, ok: boolean): void {
  const outcome = document.getElementById('outcome');
  if (!outcome) return;
  outcome.textContent = text;
  outcome.dataset.ok = String(ok);
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(() => outcome.replaceChildren(), OUTCOME_MS);
}

async function call(path: string, body: string, done = 'Saved.'): Promise<boolean> {
  try {
    const response = await fetch(path, { method: 'POST', body });
    const answer: { error?: string } = await response.json();
    if (!response.ok) throw new Error(answer.error);
    if (document.querySelector('[data-popup]')) window.close();
    await refresh();
    report(done, true);
    return true;
  } catch (error) {
    report(errorMessage(error), false);
    return false;
  }
}

/** Named fields go as they are; a `data-templates` field asks for so many NFTs of each. */
function bodyOf(form: HTMLFormElement): string {
  const fields = [...new FormData(form)].filter(([, value]) => value !== '');
  const assets = [...form.querySelectorAll<HTMLInputElement>('[data-templates]')]
    .filter((field) => field.valueAsNumber > 0)
    .flatMap(({ dataset, valueAsNumber: count }) =>
      dataset.templates?.split(',').map((id) => ({ template_id: Number(id), count })),
    );
  return JSON.stringify({ ...Object.fromEntries(fields), ...(assets.length > 0 && { assets }) });
}

async function submit(form: HTMLFormElement): Promise<void> {
  if (form.ariaBusy) return;
  form.ariaBusy = 'true';
  if (await call(form.action, bodyOf(form), form.dataset.done)) form.reset();
  form.ariaBusy = null;
}

async function flip(input: HTMLInputElement, path: string): Promise<void> {
  if (!(await call(path, JSON.stringify({ [input.name]: input.checked }))))
    input.checked = input.defaultChecked;
}

document.addEventListener('submit', (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement) void submit(event.target);
});

document.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.call) return;
  const { call: path, body = '{}', done } = target.dataset;
  void (target instanceof HTMLInputElement ? flip(target, path) : call(path, body, done));
});

void keepLive();
