import { type Signal, signal } from '@preact/signals';

/** A signal that outlives the page and is shared by its tabs. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `tirada:${name}`;
  const read = () => (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? initial;
  const kept = signal(read());
  kept.subscribe((value) => {
    if (value !== initial) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  });
  addEventListener('storage', (event) => {
    if (event.key === key) kept.value = read();
  });
  return kept;
}
