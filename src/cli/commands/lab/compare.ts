import type { Rule } from '../../../kit/rule.ts';
import { againstTheText, type Contender, compare, readContender, splitByTerm } from '../../../lab/compare.ts';
import { comparisonReport } from '../../../lab/reports.ts';
import type { Lab } from '../../../lab/subject.ts';
import type { Asked } from '../../../lab/typed.ts';
import { comparisonExhibit } from '../../../render/lab/comparison.ts';
import { type Text, verbatim } from '../../../words/text.ts';
import { type Call, defineCommand } from '../../command.ts';
import { checkFlags } from '../../dice-options.ts';
import { checkWhole, expressionLabel } from '../../notation-options.ts';
import { loadRuleset } from '../../ruleset-option.ts';
import {
  documentFields,
  heatFields,
  inLab,
  labReply,
  measureFields,
  openLab,
  placesFor,
  readoutFields,
  readoutIn,
  simulationFields,
  subjectMenu,
} from './options.ts';
import { askedIn, namedIn, rangedExample, subjectFields } from './subjects.ts';

const ofRules = {
  es: 'Compara variantes: otros datos (type=3), otra regla ("gear check difficulty=15"), otro reglamento (ruleset=casa.yaml) o una expresión. Sin variantes, compara --ruleset con las reglas de serie, o los valores del dato que lleve una lista.',
  en: 'Compares variants: other terms (type=3), another rule ("gear check difficulty=15"), another ruleset (ruleset=house.yaml) or an expression. With no variants, it compares --ruleset with the default rules, or the values of the term that has a list.',
};

const ofExpressions = {
  es: 'Pone varias expresiones de dados una junto a otra.',
  en: 'Sets expressions side by side.',
};

const checkExamples = [
  verbatim('--rating 12 --difficulty normal type=1,difficulty=15 type=2 type=3 type=4'),
  verbatim('--rating 1..20 --die d20,2d10'),
  verbatim('--type 4 --rating 12 --difficulty 48 --divide 1,3'),
];

const withHouseRules = ({ es, en }: Text) => ({ es: `${es} --ruleset casa.yaml`, en: `${en} --ruleset house.yaml` });

function examplesOf(rule: Rule | undefined): Text[] {
  if (!rule) return ['3d6 4d6kh3 --at-least', '"1d20+@b>=15" "2d10+@b>=15" --values b=0..10'].map(verbatim);
  return [...(rule.id === 'csystem.check' ? checkExamples : []), withHouseRules(rangedExample(rule))];
}

/** A variant, with the file that its `ruleset=` names. */
export async function variantOf(typed: string, usual: Rule | string, lab: Lab): Promise<Contender> {
  const { subject, terms: { ruleset, reglamento = ruleset, ...terms } = {} } = readContender(typed, usual, lab.games);
  if (reglamento === undefined) return { subject, terms };
  return { subject, terms, ruleset: await loadRuleset(`${reglamento}`, lab.ruleset), label: verbatim(`${reglamento}`) };
}

async function contendersOf(call: Call, rule: Rule | undefined, shared: Asked, lab: Lab) {
  const { words, typed, globals } = call;
  const usual = namedIn(call, rule);
  const variants = await Promise.all(words.map((word) => variantOf(word, usual, lab)));
  if (variants.length > 1) return variants;
  if (!rule) return Object.keys(shared).length > 0 ? splitByTerm(usual, shared, lab) : variants;
  if (variants.length === 1) return [{ subject: usual }, ...variants];
  // Beside `--as`, `--campaign` only says where the sheet is.
  const house = typed.ruleset ?? (globals.as === undefined ? globals.campaign : undefined);
  return house === undefined
    ? splitByTerm(usual, shared, lab)
    : againstTheText({ subject: usual }, lab.ruleset, verbatim(house));
}

const command = (rule?: Rule) =>
  defineCommand({
    summary: rule ? ofRules : ofExpressions,
    examples: examplesOf(rule),
    words: {
      label: rule ? { es: 'variante', en: 'variant' } : expressionLabel,
      least: rule ? 0 : 1,
      most: Number.POSITIVE_INFINITY,
    },
    fields: {
      ...subjectFields(rule),
      ...measureFields,
      ...readoutFields,
      ...heatFields,
      ...documentFields,
      ...simulationFields,
    },
    async run(call) {
      const { input, language } = call;
      checkFlags(input, { needs: [['seed', 'simulate']] });
      checkWhole(call.words);
      const options = { language, readout: readoutIn(input), mostPlaces: placesFor(input), asHeat: input.heat };
      const opened = await openLab(call);
      const shared = askedIn(call, rule, opened);
      const contenders = await contendersOf(call, rule, shared, opened);
      const compared = inLab(call, opened, (lab) => compare(contenders, shared, input.measure, lab));
      return labReply(
        call,
        () => comparisonReport(compared, language),
        () => comparisonExhibit(compared, options),
      );
    },
  });

export const compareMenu = subjectMenu(
  { es: 'Compara sistemas, dados, reglamentos o expresiones.', en: 'Compares systems, dice, rulesets or expressions.' },
  command,
  { asking: withHouseRules },
);
