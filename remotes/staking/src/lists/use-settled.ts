import { useEffect, useState } from 'react';

const DEBOUNCE_MS = 150;

/** A tab or a search box changes at once, and the lists after a short pause. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
