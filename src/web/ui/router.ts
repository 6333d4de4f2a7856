import { signal } from '@preact/signals';

// Routes live in the fragment, so that the app works from any static host and path, and links' tokens reach no log.
function read() {
  try {
    return location.hash.slice(2).split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** `#/table/abc/log` is `['table', 'abc', 'log']`. */
export const route = signal(read());

addEventListener('hashchange', () => {
  route.value = read();
});

export const href = (...steps: string[]) => `#/${steps.map(encodeURIComponent).join('/')}`;

export const go = (address: string) => location.assign(address);

/** Leaves no step in the history. */
export const redirect = (address: string) => location.replace(address);
