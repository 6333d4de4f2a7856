import { type Character, characters } from '../../kit/character.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import type { Panel, View } from '../../kit/view.ts';
import { matches } from '../../words/names.ts';
import { inBoth, joined, signed, type Text, verbatim } from '../../words/text.ts';
import { allCharacteristics, type Characteristic, holderOf, labelOf } from './characteristics.ts';
import { initiativeOf, orderOf } from './combat.ts';
import { isOut, pointsOf, type Track, tracks } from './health.ts';
import { climbOf, hoursText, priceOf } from './prices.ts';
import { derivedLabel, movesBy, purchaseText } from './purchase.ts';
import { characteristicsIn } from './rating.ts';
import { scaleOf, settings } from './settings.ts';
import { amountIn, sheet, sheetFields } from './sheet.ts';

type Row = Panel['rows'][number];

const row = (label: Text, value: string | number): Row => ({ label, value: verbatim(value) });
const filled = (panels: Panel[]) => panels.filter(({ rows }) => rows.length > 0);

function skillRows(ruleset: Ruleset, character: Character): Row[] {
  const { skills, practice, study } = sheet.of(character);
  return Object.entries(skills).map(([skill, level]) => {
    const notes = [verbatim(level)];
    if (settings.of(ruleset).practice) {
      const points = amountIn(practice, skill);
      const lacking = Math.max(0, priceOf(climbOf(ruleset, 'skillPrices', level)) - points);
      notes.push({ es: `${points} PXH, a ${lacking} de subir`, en: `${points} PXH, ${lacking} to go` });
    }
    if (amountIn(study, skill) > 0) notes.push(hoursText(amountIn(study, skill)));
    return { label: verbatim(skill), value: joined(notes, ' · ') };
  });
}

function movementRows(ruleset: Ruleset, character: Character): Row[] {
  if (movesBy(ruleset) !== 'rapidez') return [];
  const metres = amountIn(sheet.of(character).characteristics, 'rapidez') / scaleOf(ruleset);
  return [
    { label: { es: 'Andando', en: 'Walking' }, value: inBoth((language) => `${metres.toLocaleString(language)} m`) },
  ];
}

const trackText = (ruleset: Ruleset, character: Character, track: Track) => {
  const { left, most } = pointsOf(ruleset, character, track);
  return `${left}/${most}`;
};

function derivedRows(ruleset: Ruleset, character: Character): Row[] {
  const { derived, armour } = sheet.of(character);
  const counted = ['health', 'stun', 'initiative', ...(movesBy(ruleset) ? ['movement'] : [])];
  return [
    row(tracks.health, trackText(ruleset, character, 'health')),
    row(tracks.stun, trackText(ruleset, character, 'stun')),
    row(derivedLabel('initiative'), initiativeOf(ruleset, character)),
    ...movementRows(ruleset, character),
    ...Object.entries(derived).flatMap(([code, bonus]) =>
      counted.includes(code) ? [] : [row(derivedLabel(code), signed(bonus))],
    ),
    ...(armour > 0 ? [row(sheetFields.armour.label, armour)] : []),
  ];
}

const requestRows = (character: Character): Row[] =>
  (sheet.find(character)?.requests ?? []).map((purchase) => ({
    label: verbatim(character.name),
    value: purchaseText(purchase),
  }));

export function showSheet(character: Character, ruleset: Ruleset): Panel[] {
  const held = sheet.of(character);
  const owned = (['weapons', 'gear', 'advantages', 'disadvantages', 'powers'] as const).map((key) => ({
    title: sheetFields[key].label,
    rows: Object.entries(held[key]).map(([name, figure]) => row(verbatim(name), figure)),
  }));
  const points = (['px', 'pc', 'pcOwed', 'pg'] as const).filter((key) => key === 'px' || held[key] > 0);
  return filled([
    {
      title: sheetFields.characteristics.label,
      rows: Object.entries(held.characteristics).map(([code, level]) => row(labelOf(code as Characteristic), level)),
    },
    { title: { es: 'Derivadas', en: 'Derived' }, rows: derivedRows(ruleset, character) },
    { title: sheetFields.skills.label, rows: skillRows(ruleset, character) },
    ...owned,
    {
      title: { es: 'Experiencia', en: 'Experience' },
      rows: points.map((key) => row(sheetFields[key].label, held[key])),
    },
    { title: sheetFields.requests.label, rows: requestRows(character) },
  ]);
}

export function showTable(view: View): Panel[] {
  const { ruleset } = view;
  const all = view.list(characters).map(({ value }) => value);
  const order = orderOf(ruleset, all).map(({ place, character, score }) => {
    const health = trackText(ruleset, character, 'health');
    const state = isOut(ruleset, character)
      ? { es: 'fuera de combate', en: 'out of the fight' }
      : { es: `salud ${health}`, en: `health ${health}` };
    return { label: verbatim(`${place}. ${character.name}`), value: joined([verbatim(score), state], ' · ') };
  });
  return filled([
    { title: { es: 'Iniciativa (C-System)', en: 'Initiative (C-System)' }, rows: order },
    { title: sheetFields.requests.label, rows: all.flatMap(requestRows) },
  ]);
}

export function values(character: Character, ruleset: Ruleset): Record<string, number> {
  const held = sheet.of(character);
  const set = settings.of(ruleset).characteristics;
  // The campaign's own come last, so that PER is theirs.
  const ordered = allCharacteristics.toSorted(
    (one, other) => Number(set.includes(one.code)) - Number(set.includes(other.code)),
  );
  const traits = ordered.flatMap(({ code, label, aliases = [] }) => {
    const level = held.characteristics[holderOf(set, code) ?? code];
    return level === undefined ? [] : [code, label.en, ...aliases].map((name) => [name.toLowerCase(), level]);
  });
  const derived = {
    health: pointsOf(ruleset, character, 'health').left,
    stun: pointsOf(ruleset, character, 'stun').left,
    initiative: initiativeOf(ruleset, character),
  };
  const named = Object.entries(derived).flatMap(([code, figure]) =>
    [code, derivedLabel(code).es.toLowerCase()].map((name) => [name, figure]),
  );
  // With both Percepción and Personalidad, PER is neither.
  const clear = traits.filter(([name]) => name !== 'per' || matches('per', characteristicsIn(ruleset)).length < 2);
  return { ...Object.fromEntries([...named, ...clear]), ...held.skills };
}
