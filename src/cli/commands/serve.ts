import { flag, integer, name, optional, text } from '../../kit/field.ts';
import { type Line, paragraphs, styled } from '../../render/lines.ts';
import type { RunningServer } from '../../server/serve.ts';
import { invalid } from '../../words/refusal.ts';
import { type Language, verbatim } from '../../words/text.ts';
import { defineCommand, shownAs } from '../command.ts';
import { print } from '../terminal.ts';

const address = { es: 'DIRECCIÓN', en: 'ADDRESS' };

const fields = {
  port: integer({
    label: { es: 'Puerto', en: 'Port' },
    help: { es: 'Con 0, uno que esté libre.', en: 'With 0, any free one.' },
    max: 65_535,
    default: 8420,
  }),
  lan: flag({
    label: { es: 'Red local', en: 'Local network' },
    help: { es: 'Para jugar desde los móviles de la misma wifi.', en: 'To play from phones on the same wifi.' },
  }),
  host: shownAs(
    address,
    optional(
      name({
        label: { es: 'Dónde escuchar', en: 'Where to listen' },
        help: { es: 'Si no lo indicas, solo en esta máquina.', en: 'On this machine alone, unless given.' },
      }),
    ),
  ),
  url: shownAs(
    address,
    optional(
      text({
        label: { es: 'Dirección pública', en: 'Public address' },
        help: {
          es: 'La que usan los jugadores, si hay un proxy delante.',
          en: 'The one that players use, behind a proxy.',
        },
      }),
    ),
  ),
  open: flag({
    label: { es: 'Abierto', en: 'Open' },
    help: { es: 'Cualquiera puede crear campañas y ver la lista.', en: 'Anyone may create and list campaigns.' },
  }),
  revokeOwnerLinks: flag({
    label: { es: 'Revocar los enlaces de administración', en: "Revoke the owner's links" },
    help: { es: 'Solo valdrá el de este arranque.', en: "Only this start's link will work." },
  }),
  verbose: flag({ label: { es: 'Registrar cada petición', en: 'Log every request' } }),
};

const words = {
  serving: { es: 'La mesa está abierta en ', en: 'The table is open at ' },
  also: { es: 'También en ', en: 'Also at ' },
  alone: {
    es: 'Solo se llega desde esta máquina. Para jugar desde los móviles de tu wifi, arranca con --lan.',
    en: 'Only this machine can reach it. To play from phones on your wifi, start it with --lan.',
  },
  link: {
    es: 'Tu enlace de administración abre todas las campañas. No lo compartas: invita a cada jugador desde dentro.',
    en: "Your owner's link opens every campaign. Keep it to yourself, and invite each player from inside.",
  },
  stop: { es: 'Ctrl+C para cerrar.', en: 'Ctrl+C to stop.' },
};

async function welcome({ url, addresses, ownerLink }: RunningServer, language: Language): Promise<Line[]> {
  const { renderUnicodeCompact } = await import('uqr');
  const alone = /^http:\/\/(127\.|localhost|\[::1\])/.test(url);
  return paragraphs([
    [
      [words.serving[language], styled('strong', url)],
      ...addresses.filter((other) => other !== url).map((other) => [words.also[language], other]),
      ...(alone ? [[words.alone[language]]] : []),
    ],
    [[words.link[language]], [styled('accent', ownerLink)]],
    renderUnicodeCompact(ownerLink, { border: 2 })
      .split('\n')
      .map((row) => [row]),
    [[styled('faint', words.stop[language])]],
  ]);
}

/** After the first signal, a second one ends the process at once. */
function toldToStop() {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  return new Promise<void>((resolve) => {
    function stop() {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    }
    for (const signal of signals) process.on(signal, stop);
  });
}

export const command = defineCommand({
  summary: {
    es: 'Abre una mesa compartida, para que cada cual juegue desde su dispositivo.',
    en: 'Opens a shared table, so that everyone plays from their own device.',
  },
  examples: [verbatim('--lan'), verbatim('--port 8080 --url https://rol.example.org')],
  fields,
  async run({ input: { lan, host, ...options }, globals, language, terminal }) {
    if (lan && host !== undefined) {
      throw invalid('lan-and-host', {
        es: 'Indica --lan o --host, pero no las dos cosas.',
        en: 'Give --lan or --host, but not both.',
      });
    }
    const { openStore, serve } = await import('../../server/index.ts');
    const store = await openStore(globals.data ?? terminal.env.TIRADA_DATA);
    try {
      const server = await serve({ ...options, store, host: lan ? '0.0.0.0' : host, log: terminal.stderr });
      const stopped = toldToStop();
      const { url, addresses, ownerLink, ownerToken } = server;
      if (globals.json) terminal.stdout.write(`${JSON.stringify({ url, addresses, ownerLink, ownerToken })}\n`);
      else print(terminal, 'stdout', await welcome(server, language));
      await stopped;
      await server.close();
    } finally {
      await store.close();
    }
    return undefined;
  },
});
