import { useEffect } from 'preact/hooks';
import { Waiting } from '../ui/loading.tsx';
import { href, redirect, route } from '../ui/router.ts';
import { ownerToken, rememberSeat, tableHref } from './known.ts';

/** Keeps a link's token, and moves on to the address that `keep` gives. */
const arrival = (keep: (token: string) => string) => () => {
  const [token] = route.peek().slice(1);
  useEffect(() => redirect(token ? keep(token) : href()), [token]);
  return <Waiting />;
};

export const Join = arrival((token) => tableHref(rememberSeat({ token })));

export const Own = arrival((token) => {
  ownerToken.value = token;
  return href();
});
