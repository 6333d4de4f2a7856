import { games } from '../../../games/index.ts';
import { inspectionReport } from '../../../lab/reports.ts';
import { rulesNamed } from '../../../lab/subject.ts';
import { inspect } from '../../../lab/surprises.ts';
import { readTerms } from '../../../lab/typed.ts';
import { inspectionExhibit } from '../../../render/lab/inspection.ts';
import { verbatim } from '../../../words/text.ts';
import { defineCommand } from '../../command.ts';
import { rulesetFields } from '../../ruleset-option.ts';
import { documentFields, inLab, labReply, openLab, option, termsPlaceholder } from './options.ts';

export const checkCommand = defineCommand({
  summary: {
    es: 'Busca sorpresas en un reglamento: puntuaciones altas que rinden menos, resultados imposibles, dificultades que nadie supera o que nadie falla.',
    en: 'Searches a ruleset for surprises: higher ratings that do worse, outcomes that cannot happen, difficulties that nobody can pass or fail.',
  },
  examples: [
    { es: '--ruleset casa.yaml', en: '--ruleset house.yaml' },
    verbatim('csystem check --terms type=1,die=3d6'),
  ],
  words: { label: { es: 'juego y regla', en: 'game and rule' }, least: 0, most: 2 },
  fields: {
    ...rulesetFields,
    terms: option(
      termsPlaceholder,
      { es: 'Datos fijos', en: 'Terms' },
      { es: 'Fija o amplía la búsqueda: type=2,rating=1..25.', en: 'Fix or widen the search: type=2,rating=1..25.' },
    ),
    csv: documentFields.csv,
  },
  async run(call) {
    const { input, words, language } = call;
    // The search is over every rating, so `--as` only lends its campaign's ruleset.
    const found = inLab(call, { ...(await openLab(call)), games }, (lab) =>
      inspect(rulesNamed(words.join(' '), lab.games), readTerms(input.terms ?? ''), lab),
    );
    return labReply(
      call,
      () => inspectionReport(found, language),
      () => inspectionExhibit(found, language),
    );
  },
});
