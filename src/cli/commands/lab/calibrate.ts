import { flag, hyphenated } from '../../../kit/field.ts';
import type { Rule } from '../../../kit/rule.ts';
import { calibrate, difficultyIn, isContest } from '../../../lab/calibrate.ts';
import { fitLadder, type Ladder, strengthIn } from '../../../lab/ladder.ts';
import { calibrationReport, ladderReport } from '../../../lab/reports.ts';
import { subjectOf } from '../../../lab/subject.ts';
import { readTerms } from '../../../lab/typed.ts';
import { calibrationExhibit, ladderExhibit } from '../../../render/lab/calibration.ts';
import { invalid } from '../../../words/refusal.ts';
import { inBoth, joined, type Language, type Text, verbatim } from '../../../words/text.ts';
import { defineCommand, type Reply } from '../../command.ts';
import { checkFlags } from '../../dice-options.ts';
import { expressionLabel } from '../../notation-options.ts';
import { variantOf } from './compare.ts';
import { documentFields, inLab, labReply, measureFields, openLab, option, subjectMenu } from './options.ts';
import { askedIn, exampleWith, namedIn, pointingInto, subjectFields } from './subjects.ts';

const fields = {
  chance: option(
    verbatim('N%'),
    { es: 'Probabilidad', en: 'Chance' },
    {
      es: 'La que buscas: 60%, 0.6 o 3/5. Para una escala, una por dificultad: facil=80%,normal=60%.',
      en: 'The one that you want: 60%, 0.6 or 3/5. For a ladder, one for each difficulty: easy=80%,normal=60%.',
    },
  ),
  find: option(
    { es: 'DATO', en: 'TERM' },
    { es: 'Buscar', en: 'Find' },
    {
      es: 'El dato que se ajusta. Si falta, la dificultad; si la has dado, el modificador.',
      en: 'The term to adjust. Unless given, the difficulty, or the modifier if you gave that.',
    },
  ),
  to: option(
    { es: 'VARIANTE', en: 'VARIANT' },
    { es: 'Imitar', en: 'Imitate' },
    {
      es: 'Ajusta toda la escala de dificultades a la de otro sistema: type=2, o "gear check difficulty=9..25:2".',
      en: 'Fit the whole ladder of difficulties to another system\'s: type=2, or "gear check difficulty=9..25:2".',
    },
  ),
  yaml: flag({
    label: verbatim('YAML'),
    help: {
      es: 'Escribe la escala como reglamento: --yaml > casa.yaml.',
      en: 'Write the ladder as a ruleset: --yaml > house.yaml.',
    },
  }),
};

const summary = {
  es: 'Busca la dificultad o el modificador que da una probabilidad, o ajusta una escala entera y la escribe como reglamento.',
  en: 'Finds the difficulty or modifier that gives a chance, or fits a whole ladder and writes it as a ruleset.',
};

function examplesOf(rule: Rule | undefined): Text[] {
  if (!rule) return [verbatim('"(3d6)>=@target" --chance 25%')];
  const key = (isContest(rule.fields) ? undefined : difficultyIn(rule.fields)) ?? strengthIn(rule.fields) ?? '';
  const nearest = inBoth((language) => `${exampleWith(rule, key)[language]} --chance 60% --find ${hyphenated(key)}`);
  const ladder = inBoth(
    (language) => `--type 3 --rating 4..16 --to type=2 --yaml > ${{ es: 'casa', en: 'house' }[language]}.yaml`,
  );
  return rule.id === 'csystem.check' ? [nearest, ladder] : [nearest];
}

const noAim = () =>
  invalid('missing-value', {
    es: 'Indica qué buscas: una probabilidad (--chance 60%) o un sistema que imitar (--to type=2).',
    en: 'Say what you are after: a chance (--chance 60%) or a system to imitate (--to type=2).',
  });

const noRuleset = () =>
  invalid('no-ruleset', {
    es: '--yaml escribe una tabla del reglamento: necesita --to o una probabilidad por dificultad, y una regla que lea de ahí sus dificultades.',
    en: '--yaml writes a table of the ruleset: it needs --to or a chance for each difficulty, and a rule that reads its difficulties from there.',
  });

async function rulesetReply(ladder: Ladder, language: Language): Promise<Reply> {
  const { ruleset } = ladder;
  if (!ruleset) throw noRuleset();
  const { fittedYaml } = await import('../../../render/lab/ruleset.ts');
  return { json: () => ruleset, text: () => fittedYaml(ruleset, ladderExhibit(ladder, language), language) };
}

const command = (rule?: Rule) =>
  defineCommand({
    summary: rule?.summary ?? {
      es: 'Busca el valor de un @nombre que da una probabilidad.',
      en: 'Finds the value of an @name that gives a chance.',
    },
    examples: examplesOf(rule),
    words: rule ? undefined : { label: expressionLabel, least: 1, most: 1 },
    fields: { ...subjectFields(rule), ...fields, ...measureFields, ...documentFields },
    async run(call) {
      const { input, language } = call;
      const { chance, find, measure } = input;
      checkFlags(input, {
        apart: [
          ['chance', 'to'],
          ['find', 'to'],
        ],
      });
      const opened = await openLab(call);
      const [terms, named] = [askedIn(call, rule, opened), namedIn(call, rule)];
      const subject = subjectOf(named, opened.games);
      if (chance !== undefined && !chance.includes('=')) {
        if (input.yaml) throw noRuleset();
        const found = inLab(call, opened, (lab) =>
          pointingInto(call.words[0], () => calibrate(subject, { terms, chance, find, measure }, lab)),
        );
        return labReply(
          call,
          () => calibrationReport(found, language),
          () => calibrationExhibit(found, language),
        );
      }
      checkFlags(input, { apart: [['find', 'chance']] });
      if (chance === undefined && input.to === undefined) throw noAim();
      const to = input.to === undefined ? undefined : await variantOf(input.to, named, opened);
      const ladder = inLab(call, opened, (lab) =>
        fitLadder(subject, { terms, to, chances: readTerms(chance ?? ''), measure }, lab),
      );
      if (input.yaml) return rulesetReply(ladder, language);
      return labReply(
        call,
        () => ladderReport(ladder, language),
        () => ladderExhibit(ladder, language),
      );
    },
  });

export const calibrateMenu = subjectMenu(summary, command, {
  fits: ({ favours }) => favours !== undefined,
  asking: (example) => joined([example, verbatim('--chance 60%')], ' '),
});
