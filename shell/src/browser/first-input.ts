let isAfterInput = false;

/** Resolves when the visitor first touches the page or presses a key. */
export const firstInput = new Promise<void>((resolve) => {
  function note(): void {
    isAfterInput = true;
    resolve();
  }
  for (const type of ['pointerdown', 'keydown', 'click']) {
    globalThis.addEventListener?.(type, note, { once: true, capture: true });
  }
});

export function hasHadInput(): boolean {
  return isAfterInput;
}
