import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { invalid } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';

/** Adapters of containers, virtual machines and tunnels, which a phone on the same wifi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|utun|tun|tap|wg|tailscale|zt|bridge)/i;

/** This machine's addresses on its networks, the likeliest home network's first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  const rank = (adapter: string, address: string) =>
    VIRTUAL.test(adapter) ? 2 : address.startsWith('192.168.') ? 0 : 1;
  return Object.entries(interfaces)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ address, rank: rank(adapter, address) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** An address as links start with it: no slash at the end. */
export function readPublicUrl(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, '');
  const text = {
    es: 'La dirección pública tiene que ser como https://rol.example.org o https://example.org/tirada.',
    en: 'The public address must look like https://rol.example.org or https://example.org/tirada.',
  };
  throw invalid('bad-url', text, { path: ['url'] });
}

function cannotListen({ code }: NodeJS.ErrnoException, host: string, port: number) {
  if (code === 'EADDRINUSE') {
    return invalid('port-busy', {
      es: `El puerto ${port} ya está ocupado, quizá por otro «tirada serve». Ciérralo o elige otro con --port.`,
      en: `Port ${port} is already in use, perhaps by another "tirada serve". Stop it, or choose another with --port.`,
    });
  }
  if (code === 'EACCES') {
    return invalid('port-forbidden', {
      es: `No tienes permiso para usar el puerto ${port}. Elige uno mayor que 1023 con --port.`,
      en: `You are not allowed to use port ${port}. Choose one above 1023 with --port.`,
    });
  }
  const { es, en } = quoted(host);
  return invalid('bad-host', {
    es: `No se puede escuchar en ${es} (${code}). --host tiene que ser una dirección de esta máquina.`,
    en: `Cannot listen on ${en} (${code}). --host must be one of this machine's addresses.`,
  });
}

/** Gives the base addresses that the server can now be reached at: from this machine, and from its networks. */
export async function listen(server: Server, host: string, port: number) {
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((error) =>
    Promise.reject(cannotListen(error, host, port)),
  );
  const bound = server.address() as AddressInfo;
  const urlAt = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}`;
  const everywhere = ['0.0.0.0', '::'].includes(bound.address);
  return { local: urlAt(everywhere ? '127.0.0.1' : host), lan: everywhere ? lanAddresses().map(urlAt) : [] };
}
