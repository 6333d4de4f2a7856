import type { Action } from '../../kit/action.ts';
import type { Text } from '../../words/text.ts';
import { actionCommand, actionEntry } from '../action-command.ts';
import type { Command, Entry, Menu } from '../command.ts';
import type { Globals } from '../globals.ts';

const actions = async () => (await import('../campaigns.ts')).catalogue.actions;

export const actionWithId = async (id: string) => (await actions()).get(id) as Action;

/** The campaign's own actions under one word, after the commands that are written by hand, which take precedence. */
export const topicMenu = (topic: string, summary: Text, entries: readonly Entry[] = []): Menu => ({
  summary,
  entries,
  more: async () =>
    [...(await actions()).values()]
      .filter(({ id }) => id.startsWith(`${topic}.`))
      .map(actionEntry)
      .filter(({ code }) => !entries.some((entry) => entry.code === code)),
});

const summaries = new Map<string, Text>([
  [
    'seat',
    { es: 'Sienta a los jugadores a la mesa y les da su enlace.', en: 'Seats players, and gives them their links.' },
  ],
  [
    'call',
    { es: 'Pide una tirada a un jugador, o la retira.', en: 'Calls on a player to roll, or withdraws the call.' },
  ],
  ['challenge', { es: 'Tiradas entre dos, con pujas secretas.', en: 'Rolls between two sides, with secret bids.' }],
  [
    'reveal',
    {
      es: 'Enseña a la mesa una tirada secreta o un dato sellado.',
      en: 'Shows the table a secret roll or a sealed term.',
    },
  ],
]);

/** A word of the main menu that is all derived: a topic such as `seat`, or one action such as `undo`. */
export async function topicOrAction(word: string, globals: Globals): Promise<Command | Menu> {
  const summary = summaries.get(word);
  return summary ? topicMenu(word, summary) : actionCommand(await actionWithId(word), globals);
}
