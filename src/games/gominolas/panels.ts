import type { Character } from '../../kit/character.ts';
import { membersOf } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import type { Panel, View } from '../../kit/view.ts';
import { joined, signed, type Text, verbatim } from '../../words/text.ts';
import { bodyOf, health } from './body.ts';
import { fightersIn, turnOrder } from './fight.ts';
import { attemptAt, obstacles } from './obstacles.ts';
import { title } from './settings.ts';
import { type Attempts, characteristicFields, type GominolasSheet, luckLeft, sheet, traitFields } from './sheet.ts';

const row = (label: Text, value: string | number) => ({ label, value: verbatim(value) });
const filled = (panels: Panel[]) => panels.filter(({ rows }) => rows.length > 0);

export const characteristicsOf = ({ characteristics }: GominolasSheet) =>
  membersOf(characteristicFields).map(({ code, label }) => ({
    code,
    label,
    level: characteristics[code as keyof typeof characteristics],
  }));

export function attemptNote({ rise, misses, failed }: Attempts): Text {
  const parts = [failed ? { es: 'fallado', en: 'failed' } : { es: 'superado', en: 'passed' }];
  if (rise > 0) parts.push({ es: `dificultad +${rise}`, en: `difficulty +${rise}` });
  const totals = misses.join(', ');
  if (totals) parts.push({ es: `no llegó con ${totals}`, en: `fell short with ${totals}` });
  return joined(parts, '; ');
}

export function showSheet(character: Character, ruleset: Ruleset): Panel[] {
  const held = sheet.of(character);
  const table = (key: 'skills' | 'talents' | 'weapons', write: (value: number) => string) => ({
    title: traitFields[key].label,
    rows: Object.entries(held[key]).map(([name, value]) => row(verbatim(name), write(value))),
  });
  const target = held.fight?.target;
  const fighting = target ? { es: `contra ${target}`, en: `against ${target}` } : { es: 'sí', en: 'yes' };
  return filled([
    {
      title,
      rows: [
        row(traitFields.sweets.label, held.sweets),
        row({ es: 'Gominolas de suerte', en: 'Luck sweets' }, `${luckLeft(held)}/${held.characteristics.sue}`),
        { label: { es: 'Puntos de vida', en: 'Hit points' }, value: health(ruleset, character) },
        ...(held.fight ? [{ label: { es: 'En combate', en: 'In a fight' }, value: fighting }] : []),
      ],
    },
    {
      title: traitFields.characteristics.label,
      rows: characteristicsOf(held).map(({ label, level }) => row(label, level)),
    },
    table('skills', String),
    table('talents', signed),
    table('weapons', (multiplier) => `×${multiplier}`),
    {
      title: { es: 'Intentos', en: 'Attempts' },
      rows: Object.keys(held.attempts).map((name) => ({
        label: verbatim(name),
        value: attemptNote(attemptAt(held, name)),
      })),
    },
  ]);
}

export function showTable(view: View): Panel[] {
  const { firstBlow, turns } = turnOrder(fightersIn(view));
  return filled([
    {
      title: { es: 'Obstáculos', en: 'Obstacles' },
      rows: view.list(obstacles).map(({ value }) => row(verbatim(value.name), value.description)),
    },
    {
      title: { es: 'Orden del combate (Gominolas)', en: 'Order of the fight (Gominolas)' },
      rows: [
        ...firstBlow.map((name) => row({ es: 'Primer golpe', en: 'First blow' }, name)),
        ...turns.map(({ des, names }) => row(verbatim(`DES ${des}`), names.join(', '))),
      ],
    },
  ]);
}

export function values(character: Character, ruleset: Ruleset): Record<string, number> {
  const held = sheet.of(character);
  const characteristics = characteristicsOf(held).flatMap(({ code, label, level }) => [
    [code, level],
    [label.es, level],
  ]);
  return {
    ...held.talents,
    ...held.skills,
    ...Object.fromEntries(characteristics),
    gominolas: held.sweets,
    vida: bodyOf(ruleset, character).left,
  };
}
