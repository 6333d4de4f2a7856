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

/** How far down each address was when it was left. */
const scrolled = new Map<string, number>();
let arrival = 0;

/** Where the screen on show starts: at its top, or where it was left if it was reached by Back or Forward. */
export const arrivalScroll = () => arrival;

// The browser would restore it before the screen is drawn. A step of the history has a state once it has been seen.
history.scrollRestoration = 'manual';
history.replaceState('seen', '');

addEventListener('hashchange', ({ oldURL, newURL }) => {
  scrolled.set(oldURL, scrollY);
  arrival = (history.state && scrolled.get(newURL)) || 0;
  history.replaceState('seen', '');
  route.value = read();
});

export const href = (...steps: string[]) => `#/${steps.map(encodeURIComponent).join('/')}`;

export const go = (address: string) => location.assign(address);

/** Leaves no step in the history. */
export const redirect = (address: string) => location.replace(address);
