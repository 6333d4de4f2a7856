import { type Character, defineSheet } from '../../kit/character.ts';
import { flag, group, integer, map, name, optional, type ValueOf } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Panel } from '../../kit/view.ts';
import { asNamed, findEntry } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import { attemptFields, levelField, levelInPlay } from './attempt.ts';
import { MOST_VIGOUR, title } from './settings.ts';

export const moneyLabel = { es: 'Dinero', en: 'Money' };
const clicheLabel = verbatim('Cliché');

const heldField = group(
  {
    level: levelField,
    vigour: integer({ label: { es: 'Vigor', en: 'Vigour' }, max: MOST_VIGOUR }),
    fullVigour: integer({ label: { es: 'Vigor máximo', en: 'Full vigour' }, min: 1, max: MOST_VIGOUR }),
    gearBonus: attemptFields.gearBonus,
    gearLost: attemptFields.gearLost,
    isGear: flag({ label: { es: 'Es un cliché de equipo', en: 'Is a gear cliché' } }),
  },
  {
    label: clicheLabel,
    check({ vigour, fullVigour }) {
      if (vigour <= fullVigour) return;
      throw invalid('out-of-range', {
        es: `El vigor (${vigour}) no puede superar su máximo (${fullVigour}).`,
        en: `Vigour (${vigour}) cannot be over the full vigour (${fullVigour}).`,
      });
    },
  },
);

/** A cliché on a sheet. */
export type Cliche = ValueOf<typeof heldField>;

export const sheet = defineSheet('cliche', title, {
  cliches: map(heldField, { label: title, default: {} }),
  hazard: flag({ label: { es: 'Es un peligro, un lugar o un objeto', en: 'Is a hazard, a place or a thing' } }),
  px: integer({ label: verbatim('PX'), default: 0 }),
  money: integer({ label: moneyLabel, default: 0 }),
});

export const clicheField = name({
  label: clicheLabel,
  among: ({ character }) => asNamed(Object.keys((character && sheet.find(character)?.cliches) ?? {})),
});

/** For actions where a sheet's only cliché goes without saying. */
export const chosenCliche = optional(clicheField);

export function findCliche(character: Character, typed: string | undefined): [string, Cliche] {
  const { cliches } = sheet.of(character);
  const what = { es: `Clichés de ${character.name}`, en: `${character.name}'s clichés` };
  if (typed !== undefined) return within('cliche', () => findEntry(typed, cliches, what));
  const [only, ...others] = Object.entries(cliches);
  if (only && others.length === 0) return only;
  const list = Object.keys(cliches).join(', ') || '—';
  const text = { es: `${what.es}: indica cuál (${list}).`, en: `${what.en}: say which (${list}).` };
  throw invalid('missing-value', text, { path: ['cliche'] });
}

/** The names of those that still have vigour. */
export const usableCliches = (character: Character) =>
  Object.entries(sheet.of(character).cliches).flatMap(([name, { vigour }]) => (vigour > 0 ? [name] : []));

export const vigourState = ({ vigour, fullVigour }: Cliche): Text => ({
  es: `vigor ${vigour}/${fullVigour}`,
  en: `vigour ${vigour}/${fullVigour}`,
});

function clicheState(held: Cliche): Text {
  const { level, vigour, gearBonus, gearLost, isGear } = held;
  const counts = levelInPlay(held);
  const notes = [
    { es: `nivel ${level}`, en: `level ${level}` },
    vigourState(held),
    vigour === 0 && { es: 'agotado', en: 'exhausted' },
    isGear && { es: 'cliché de equipo', en: 'gear cliché' },
    gearLost && { es: `sin su equipo cuenta como ${counts}`, en: `counts as ${counts} without its gear` },
    !gearLost && gearBonus > 0 && { es: `+${gearBonus} por el equipo`, en: `+${gearBonus} for gear` },
  ];
  return joined(notes.filter((note) => note !== false));
}

export function showSheet(character: Character): Panel[] {
  const { cliches, hazard, px, money } = sheet.of(character);
  const rows = Object.entries(cliches).map(([name, held]) => ({ label: verbatim(name), value: clicheState(held) }));
  const purse = [
    { label: verbatim('PX'), value: verbatim(px) },
    { label: moneyLabel, value: verbatim(money) },
  ];
  return [{ title, rows: hazard ? rows : [...rows, ...purse] }];
}

export const values = (character: Character) =>
  Object.fromEntries(
    Object.entries(sheet.find(character)?.cliches ?? {}).map(([name, held]) => [name, levelInPlay(held)]),
  );
