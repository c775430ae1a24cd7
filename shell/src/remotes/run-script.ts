/** Says why a script did not load, which its element never does. */
async function diagnose(url: string): Promise<string> {
  // Reloading also replaces a damaged copy in the browser's cache.
  const response = await fetch(url, { cache: 'reload' }).catch(() => undefined);
  if (!response) return 'Its server could not be reached.';
  if (!response.ok) return `Its server answered HTTP ${response.status}.`;
  if (response.headers.get('content-type')?.includes('html')) {
    return 'Its server answered with a web page instead of code.';
  }
  return 'Its code failed the integrity check, so it was not run.';
}

/** Runs a script, and takes away the global that it defines. */
export function runScript(url: string, integrity: string, global: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    Object.assign(script, { crossOrigin: 'anonymous', integrity, src: url });
    script.addEventListener('load', () => {
      resolve(Reflect.get(window, global));
      Reflect.deleteProperty(window, global);
    });
    script.addEventListener('error', () => {
      script.remove();
      void diagnose(url).then((why) => reject(new Error(why)));
    });
    document.head.append(script);
  });
}
