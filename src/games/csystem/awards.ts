import { characters } from '../../kit/character.ts';
import { integer, list, map, name, nameOrNumber, optional, type Scene, type Values } from '../../kit/field.ts';
import { membersOf, readField, within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { asNamed, findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { adversaryFactors } from './experience-settings.ts';
import { quantity } from './prices.ts';
import { defineReckoning, pxMeasure } from './reckoning.ts';
import { settings } from './settings.ts';
import { sheet } from './sheet.ts';

/** What a defeated adversary or machine is worth, and to whom. */
export interface Bounty {
  points: number;
  unit: 'PC' | 'PCr';
  factor: number;
  factorName: string | null;
  parts: { name: string; weight: number }[];
}

const factorLabel = { es: 'Factor', en: 'Factor' };
const presets = membersOf(adversaryFactors);
const factorNumber = integer({ label: factorLabel, max: 1000 });

const factorField = (help: Text) => nameOrNumber({ label: factorLabel, help, among: () => presets });

const withSheets = ({ view }: Scene) =>
  asNamed(view?.list(characters).flatMap(({ value }) => (sheet.find(value) ? [value.name] : [])) ?? []);

export const characterNames = (label: Text, help?: Text) =>
  list(name({ label: { es: 'Personaje', en: 'Character' }, among: withSheets }), { label, help, default: [] });

const shareFields = {
  shares: map(integer({ label: { es: 'Porcentaje', en: 'Percentage' }, max: 100 }), {
    label: { es: 'Reparto', en: 'Shares' },
    help: {
      es: 'Un porcentaje por personaje, hasta sumar 100.',
      en: 'A percentage for each character, adding up to 100.',
    },
    default: {},
    among: withSheets,
  }),
  among: characterNames(
    { es: 'A partes iguales entre', en: 'Evenly among' },
    { es: 'En lugar de porcentajes.', en: 'Instead of percentages.' },
  ),
};

export const badShares = (text: Text) => invalid('bad-shares', text, { path: ['shares'] });

function partsOf({ shares, among }: Values<typeof shareFields>): Bounty['parts'] {
  const parts = Object.entries(shares).map(([name, weight]) => ({ name, weight }));
  if (parts.length === 0) {
    if (new Set(among).size === among.length) return among.map((name) => ({ name, weight: 1 }));
    throw badShares({ es: 'Hay un nombre repetido en el reparto.', en: 'A name appears twice in the shares.' });
  }
  if (among.length > 0) {
    throw badShares({
      es: 'Reparte con porcentajes o a partes iguales, no de las dos formas.',
      en: 'Share by percentages or evenly, not both.',
    });
  }
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 100) return parts;
  throw badShares({
    es: `Los porcentajes suman ${total}, no 100.`,
    en: `The percentages add up to ${total}, not 100.`,
  });
}

function factorOf(ruleset: Ruleset, typed: string | number) {
  return within('factor', () => {
    if (typeof typed === 'number') return { factor: readField(factorNumber, typed), factorName: null };
    const code = findNamed(typed, presets, factorLabel).code as keyof typeof adversaryFactors;
    return { factor: settings.of(ruleset).adversaryFactors[code], factorName: code };
  });
}

/** By largest remainder, so that no PX vanish. Equal remainders favour whoever was named first. */
export function shareOut({ points, factor, parts }: Bounty): { px: number; shares: Record<string, number> } {
  const px = points * factor;
  const whole = parts.reduce((sum, { weight }) => sum + weight, 0);
  const quotas = parts.map(({ name, weight }) => ({
    name,
    px: Math.floor((px * weight) / whole),
    rest: (px * weight) % whole,
  }));
  const spare = px - quotas.reduce((sum, quota) => sum + quota.px, 0);
  for (const quota of quotas.toSorted((one, other) => other.rest - one.rest).slice(0, spare)) quota.px++;
  return { px, shares: Object.fromEntries(quotas.map((quota) => [quota.name, quota.px])) };
}

export const bountyWorking = ({ points, unit, factor }: Bounty) => `${points} ${unit} × ${factor}`;

export const standInsOfBounty = ({ factorName }: Bounty) =>
  factorName === null ? [] : [`csystem.adversaryFactors.${factorName}`];

const awarded = {
  reckon: shareOut,
  words: (bounty: Bounty, { px, shares }: ReturnType<typeof shareOut>) => ({
    working: [verbatim(`${bountyWorking(bounty)}.`)],
    verdict: verbatim(`${px} PX`),
    consequences: Object.entries(shares).map(([name, share]) => verbatim(`${name}: ${share} PX.`)),
  }),
  standIns: standInsOfBounty,
  measures: [pxMeasure],
};

export const adversaryAward = defineReckoning({
  id: 'csystem.adversary-award',
  title: { es: 'PX por un adversario', en: 'PX for an adversary' },
  summary: {
    es: 'Lo que vale vencerlo, capturarlo o frustrar sus planes, y cómo se reparte.',
    en: 'What beating, capturing or foiling it is worth, and how that is shared.',
  },
  example: {
    es: '--pc 15 --factor igual --shares "Ana=60, Íñigo=40"',
    en: '--pc 15 --factor equal --shares "Ana=60, Íñigo=40"',
  },
  fields: {
    pc: quantity({ es: 'PC del adversario', en: "Adversary's PC" }),
    factor: factorField({
      es: 'Un número, o su fuerza frente al grupo: muy-inferior, inferior, igual, superior, muy-superior.',
      en: 'A number, or its strength against the party: much-weaker, weaker, equal, stronger, much-stronger.',
    }),
    ...shareFields,
  },
  terms: (input, ruleset): Bounty => ({
    points: input.pc,
    unit: 'PC',
    ...factorOf(ruleset, input.factor),
    parts: partsOf(input),
  }),
  ...awarded,
});

export const machineAward = defineReckoning({
  id: 'csystem.machine-award',
  title: { es: 'PX por una máquina', en: 'PX for a machine' },
  summary: {
    es: 'Lo que vale destruirla o desactivarla, y cómo se reparte.',
    en: 'What destroying or disarming it is worth, and how that is shared.',
  },
  example: verbatim('--pcr 40 --among "Ana, Íñigo"'),
  fields: {
    pcr: quantity({ es: 'Puntos de construcción (PCr)', en: 'Construction points (PCr)' }),
    factor: optional(
      factorField({
        es: 'Solo para una máquina con conciencia, que cuenta como adversario: un número o un nombre, como igual.',
        en: 'Only for a sentient machine, which counts as an adversary: a number or a name, such as equal.',
      }),
    ),
    ...shareFields,
  },
  terms: (input, ruleset): Bounty => ({
    points: input.pcr,
    unit: 'PCr',
    ...factorOf(ruleset, input.factor ?? settings.of(ruleset).inertMachineFactor),
    parts: partsOf(input),
  }),
  ...awarded,
});
