import { openTerms } from '../../campaign/attempt.ts';
import { gameOf } from '../../campaign/catalogue.ts';
import { type Call, calls } from '../../campaign/records.ts';
import type { ActionRequest, Visibility } from '../../campaign/request.ts';
import { type Action, isRoll } from '../../kit/action.ts';
import { type Character, characters } from '../../kit/character.ts';
import type { Field, Fields, Scene } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import type { View } from '../../kit/view.ts';
import { fieldsWhere, valuesFor } from '../forms/arrange.ts';
import { facesIn } from '../forms/faces.ts';
import type { Draft, Mode, Session } from '../table/session.ts';

/** All that the form of an action holds. */
export interface Choices {
  as?: string;
  vs?: string;
  mode?: Mode;
  input: JsonObject;
  /** Unset until the referee chooses, so that the game's own secrets stay hidden. */
  hide?: readonly string[];
  note?: string;
  /** Real dice, as typed. */
  dice?: string;
  visibility?: Visibility;
  fixed?: boolean;
}

/** Those who have a sheet in the action's game or in one that it reads; everyone, if nobody has. */
export function fitFor(session: Session, action: Action, among: Character[]): Character[] {
  const game = gameOf(session.catalogue, action.id);
  const names = game ? [game.name, ...(game.needs ?? [])] : [];
  const fit = among.filter((character) => names.some((name) => character[name] !== undefined));
  return fit.length > 0 ? fit : among;
}

/** Where an action's form finds its names. Of the characters it has those who fit, less the one who is choosing. */
export function sceneFor(session: Session, action: Action, character: Character | undefined): Scene {
  const { view } = session;
  const others = session.characters.filter(({ id }) => id !== character?.id);
  const offered = new Set(fitFor(session, action, others).map(({ id }) => id));
  const list: View['list'] = (collection) =>
    view.list(collection).filter(({ key }) => collection.name !== characters.name || offered.has(key));
  return { ...session.scene(character), view: { ...view, list } };
}

/** The ways in which this seat may go about it, the likeliest first. */
export function modesFor(session: Session, action: Action, { as, vs }: Choices, draft: Draft): Mode[] {
  if (!isRoll(action) || draft.call !== undefined) return ['now'];
  const hidden = [as, vs].some((id) => id !== undefined && session.isHidden(id));
  const call: Mode[] = session.isReferee && !hidden && (session.holderOf(as) || draft.mode === 'call') ? ['call'] : [];
  if (!action.contest || hidden) return ['now', ...call];
  if (!session.isReferee && !(vs && session.controls(vs))) return ['sealed'];
  return [as, vs].every((id) => id === undefined || session.speaksFor(id))
    ? ['now', 'sealed', ...call]
    : ['sealed', 'now', ...call];
}

export const callOf = (session: Session, { call }: Draft) =>
  call === undefined ? undefined : session.view.get(calls, call)?.value;

/** Leaves out what the game master has kept from this seat's choice. */
export function permitted(session: Session, fields: Fields, fixed = false): Fields {
  const { playersModify, playersSetDifficulty } = session.settings;
  const allowed = ({ discretion }: Field) =>
    !discretion || (!fixed && (discretion === 'modifier' ? playersModify : playersSetDifficulty));
  return fieldsWhere(fields, (_, field) => session.isReferee || allowed(field));
}

export const mayTypeDice = (session: Session, call?: Call) =>
  session.isReferee || (session.settings.playersTypeDice && !call?.fixed);

/** A referee who sets up a challenge between players leaves both bids to them. */
const bidsAtOnce = (session: Session, as: string | undefined) => as === undefined || session.speaksFor(as);

export function fieldsFor(session: Session, action: Action, mode: Mode, { as }: Choices, call?: Call): Fields {
  if (isRoll(action) && call) return permitted(session, openTerms(action, call), call.fixed);
  if (!isRoll(action) || !action.contest || mode !== 'sealed') return permitted(session, action.fields);
  const { sideFields, sharedFields } = action.contest;
  return permitted(session, { ...(bidsAtOnce(session, as) && sideFields), ...sharedFields });
}

export function requestFor(
  session: Session,
  action: Action,
  mode: Mode,
  choices: Choices,
  draft: Draft,
): ActionRequest {
  const { as, vs, note, hide, visibility, fixed } = choices;
  const input = valuesFor(fieldsFor(session, action, mode, choices, callOf(session, draft)), choices.input);
  if (!isRoll(action)) return { action: action.id, as, vs, input, note };
  if (mode === 'call') {
    return {
      action: 'call.open',
      as,
      note,
      input: { roll: action.id, terms: input, against: vs, hidden: hide, seenBy: visibility, fixed },
    };
  }
  if (mode === 'sealed' && action.contest) {
    const bid = bidsAtOnce(session, as) ? valuesFor(action.contest.sideFields, input) : undefined;
    return {
      action: 'challenge.open',
      as,
      vs,
      note,
      input: { roll: action.id, terms: valuesFor(action.contest.sharedFields, input), bid },
    };
  }
  const shared = { action: action.id, input, note, dice: facesIn(choices.dice) };
  return draft.call === undefined ? { ...shared, as, vs, hide, visibility } : { ...shared, call: draft.call };
}
