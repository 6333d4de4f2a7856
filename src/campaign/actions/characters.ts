import { characters, namedCharacters, newcomerFields } from '../../kit/character.ts';
import { sides } from '../../kit/sides.ts';
import { matches } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import type { Ledger } from '../ledger.ts';
import { calls, challenges, nameField } from '../records.ts';
import { defineCore } from '../request.ts';

export function refuseTakenName(ledger: Ledger, name: string, exceptId?: string) {
  const others = namedCharacters(ledger.list(characters)).filter(({ code }) => code !== exceptId);
  if (matches(name, others).length === 0) return;
  throw invalid(
    'character-exists',
    { es: `Ya hay un personaje que se llama ${name}.`, en: `There is already a character called ${name}.` },
    { path: ['name'] },
  );
}

/** A character cannot leave the table's sight while the table waits on them. */
function refuseWhileAwaited(ledger: Ledger) {
  const { id, name } = ledger.actor;
  const awaited = [
    ...ledger.list(calls).flatMap(({ value }) => [value.as, value.vs]),
    ...ledger.list(challenges).flatMap(({ value }) => sides.map((side) => value[side].character)),
  ];
  if (!awaited.some((character) => character?.id === id)) return;
  throw invalid('character-awaited', {
    es: `${name} tiene una tirada o un desafío pendiente: cancélalo primero.`,
    en: `${name} has a called roll or a challenge pending: cancel it first.`,
  });
}

const create = defineCore({
  id: 'character.new',
  title: { es: 'Crear un personaje', en: 'Create a character' },
  summary: {
    es: 'Un personaje todavía sin ficha, que ya puede tirar dados.',
    en: 'A character with no sheet yet, who can already roll dice.',
  },
  example: { es: '--name Ana', en: '--name Ana' },
  role: 'player',
  cast: 'none',
  fields: newcomerFields,
  apply(ledger, input) {
    refuseTakenName(ledger, input.name);
    const { name } = ledger.enlist(input);
    ledger.say({ es: `${name} entra en la campaña.`, en: `${name} joins the campaign.` });
  },
});

const rename = defineCore({
  id: 'character.rename',
  title: { es: 'Cambiar el nombre', en: 'Rename' },
  summary: { es: 'Cambia el nombre de un personaje.', en: "Changes a character's name." },
  example: { es: '--as Ana --name "Ana la Tuerta"', en: '--as Ana --name "One-eyed Ana"' },
  role: 'player',
  cast: 'one',
  fields: { name: nameField },
  apply(ledger, { name }) {
    const { actor } = ledger;
    refuseTakenName(ledger, name, actor.id);
    ledger.say({ es: `${actor.name} pasa a llamarse ${name}.`, en: `${actor.name} is now called ${name}.` });
    actor.name = name;
  },
});

const remove = defineCore({
  id: 'character.remove',
  title: { es: 'Retirar un personaje', en: 'Remove a character' },
  summary: {
    es: 'Lo saca de la campaña. Sus tiradas siguen en el registro.',
    en: 'Takes them out of the campaign. Their rolls stay in the log.',
  },
  example: { es: '--as Guarda', en: '--as Guard' },
  role: 'referee',
  cast: 'one',
  fields: {},
  apply(ledger) {
    const { id, name } = ledger.actor;
    refuseWhileAwaited(ledger);
    ledger.remove(characters, id);
    ledger.say({ es: `${name} deja la campaña.`, en: `${name} leaves the campaign.` });
  },
});

const hide = defineCore({
  id: 'character.hide',
  title: { es: 'Ocultar un PNJ', en: 'Hide a character' },
  summary: {
    es: 'Su ficha y sus tiradas pasan a ser solo de los árbitros.',
    en: 'Their sheet and rolls become the referees’ alone.',
  },
  example: { es: '--as Guarda', en: '--as Guard' },
  role: 'referee',
  cast: 'one',
  fields: {},
  apply(ledger) {
    const { actor } = ledger;
    refuseWhileAwaited(ledger);
    ledger.hide(actor);
    ledger.say({
      es: `${actor.name} desaparece de la vista de los jugadores.`,
      en: `${actor.name} is now hidden from the players.`,
    });
  },
});

const reveal = defineCore({
  id: 'character.reveal',
  title: { es: 'Revelar un PNJ', en: 'Reveal a character' },
  summary: {
    es: 'Enseña a la mesa un personaje oculto, con su ficha de ahora.',
    en: 'Shows the table a hidden character, with their sheet as it is now.',
  },
  example: { es: '--as Guarda', en: '--as Guard' },
  role: 'referee',
  cast: 'one',
  fields: {},
  apply(ledger) {
    const { actor } = ledger;
    if (!ledger.isHidden(actor))
      throw invalid('not-hidden', { es: `${actor.name} ya está a la vista.`, en: `${actor.name} is not hidden.` });
    ledger.put(characters, actor.id, actor, 'table');
    ledger.audience = 'table';
    ledger.say({ es: `${actor.name} entra en escena.`, en: `${actor.name} enters the scene.` });
  },
});

export const characterActions = [create, rename, remove, hide, reveal];
