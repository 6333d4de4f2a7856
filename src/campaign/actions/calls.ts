import { isRoll, type Roll } from '../../kit/action.ts';
import type { Character } from '../../kit/character.ts';
import { flag, json, list, name, optional } from '../../kit/field.ts';
import { readFields, readGiven, within } from '../../kit/read-field.ts';
import { invalid } from '../../words/refusal.ts';
import { findCall, rulesetHash, settingsIn, splitHidden, usuallyHidden } from '../attempt.ts';
import { findAction, refuseOtherGames } from '../catalogue.ts';
import { Ledger, refTo } from '../ledger.ts';
import { calls, visibilityField } from '../records.ts';
import { defineCore } from '../request.ts';

export const rollField = name({
  label: { es: 'Tirada', en: 'Roll' },
  help: { es: 'El juego y la regla, como csystem.check.', en: 'The game and the rule, such as csystem.check.' },
});

export const termsField = json({ label: { es: 'Datos de la tirada', en: "The roll's terms" }, default: {} });

export function findRoll(ledger: Ledger, id: string): Roll {
  const { catalogue } = ledger.occasion;
  const action = within('roll', () => findAction(catalogue, id.replace(' ', '.')));
  refuseOtherGames(catalogue, settingsIn(ledger), action);
  if (isRoll(action)) return action;
  throw invalid(
    'not-a-roll',
    { es: `${action.title.es} no es una tirada.`, en: `${action.title.en} is not a roll.` },
    { path: ['roll'] },
  );
}

/** Calls and challenges lie on the table, so they would name a hidden character. */
export function refuseHidden(ledger: Ledger, ...cast: (Character | undefined)[]) {
  const hidden = cast.find((character) => character && ledger.isHidden(character));
  if (!hidden) return;
  throw invalid('hidden-character', {
    es: `Primero hay que revelar a ${hidden.name}.`,
    en: `${hidden.name} must be revealed first.`,
  });
}

const open = defineCore({
  id: 'call.open',
  title: { es: 'Pedir una tirada', en: 'Call for a roll' },
  summary: {
    es: 'Fija los datos de una tirada, ocultos o no, para que la haga el jugador.',
    en: 'Sets the terms of a roll, hidden or not, for the player to make.',
  },
  example: {
    es: '--as Ana --roll csystem.check --terms "skill=Pelea, difficulty=difícil" --hidden difficulty',
    en: '--as Ana --roll csystem.check --terms "skill=Pelea, difficulty=dificil" --hidden difficulty',
  },
  role: 'referee',
  cast: 'one',
  fields: {
    roll: rollField,
    terms: termsField,
    against: optional(name({ label: { es: 'Rival', en: 'Opponent' } })),
    hidden: optional(
      list(name({ label: { es: 'Dato', en: 'Term' } }), { label: { es: 'Datos ocultos', en: 'Hidden terms' } }),
    ),
    seenBy: visibilityField,
    fixed: flag({
      label: { es: 'Sin cambios del jugador', en: 'No choices for the player' },
      help: { es: 'Ni modificadores, ni dificultad, ni dados propios.', en: 'No modifier, difficulty or typed dice.' },
    }),
  },
  apply(ledger, { roll, terms, against, hidden: hide, seenBy, fixed }, { request }) {
    const action = findRoll(ledger, roll);
    const { actor } = ledger;
    const given = within('terms', () => readGiven(action.fields, terms));
    const { input, hidden } = splitHidden(action, given, hide ?? usuallyHidden(ledger.seat, action, given));
    // Tried now on a scrap copy, so that a mistake is the referee's to see, and no refusal quotes a hidden term later.
    const trial = new Ledger(ledger.occasion);
    trial.cast.as = trial.character(actor.id);
    const opponent = action.cast === 'two' && against !== undefined ? trial.character(against) : undefined;
    if (against !== undefined && (!opponent || opponent.id === actor.id)) {
      throw invalid(
        'misplaced',
        { es: 'Esa tirada no admite ese rival.', en: 'That roll does not take that opponent.' },
        { path: ['against'] },
      );
    }
    trial.cast.vs = opponent;
    refuseHidden(ledger, actor, opponent);
    within('terms', () => action.prepare(trial, readFields(action.fields, given)));

    const key = ledger.newKey('call');
    if (Object.keys(hidden).length > 0) ledger.seal(key, actor.name, hidden);
    ledger.put(calls, key, {
      action: action.id,
      as: refTo(actor),
      vs: opponent && refTo(opponent),
      input,
      hidden: Object.keys(hidden),
      visibility: seenBy,
      fixed,
      ruleset: rulesetHash(ledger.ruleset),
      note: request.note,
    });
    ledger.say({
      es: `Se pide una tirada a ${actor.name}: ${action.title.es}.`,
      en: `${actor.name} is called on to roll: ${action.title.en}.`,
    });
  },
});

const cancel = defineCore({
  id: 'call.cancel',
  title: { es: 'Retirar una tirada pedida', en: 'Withdraw a called roll' },
  summary: { es: 'La tirada deja de estar pendiente.', en: 'The roll is no longer awaited.' },
  example: { es: '--called 5b1e07c2d9aa', en: '--called 5b1e07c2d9aa' },
  role: 'referee',
  cast: 'none',
  fields: { called: name({ label: calls.field.label }) },
  apply(ledger, { called }) {
    const { as } = findCall(ledger, called);
    ledger.remove(calls, called);
    ledger.discardSeal(called);
    ledger.say({ es: `${as.name} ya no tiene que tirar.`, en: `${as.name} no longer has to roll.` });
  },
});

export const callActions = [open, cancel];
