const REFRESH_MS = 1_000;

let latest = 0;

/** Brings each `data-live` region up to date, and leaves alone those that have not changed. */
export async function refresh(): Promise<void> {
  const regions = document.querySelectorAll('[data-live]');
  if (regions.length === 0) return;
  const turn = ++latest;
  const response = await fetch(location.pathname);
  const fresh = new DOMParser().parseFromString(await response.text(), 'text/html');
  if (turn !== latest) return;

  const focused = document.activeElement?.id;
  for (const region of regions) {
    const update = fresh.getElementById(region.id);
    if (update && update.innerHTML !== region.innerHTML)
      region.replaceChildren(...update.childNodes);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export async function keepLive(): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    // The sandbox may be restarting; the next round picks up again.
    if (!document.hidden) await refresh().catch(() => {});
  }
}
