import { forecastOnSheets, sheetForm } from '../../../lab/cast.ts';
import { type Forecaster, forecast, forecasters } from '../../../lab/forecasts.ts';
import { forecastReport } from '../../../lab/reports.ts';
import { forecastExhibit } from '../../../render/lab/forecast.ts';
import { verbatim } from '../../../words/text.ts';
import { defineCommand, type Menu } from '../../command.ts';
import { eitherForm } from '../../either-form.ts';
import { rulesetFields } from '../../ruleset-option.ts';
import {
  documentFields,
  flagsAmong,
  inLab,
  labReply,
  openLab,
  placesFor,
  readoutFields,
  readoutIn,
  simulationFields,
  termsIn,
} from './options.ts';

const command = (forecaster: Forecaster, { fields, example }: Pick<Forecaster, 'fields' | 'example'>) =>
  defineCommand({
    summary: forecaster.summary,
    examples: [verbatim(example)],
    fields: { ...flagsAmong(fields), ...rulesetFields, ...readoutFields, ...documentFields, ...simulationFields },
    async run(call) {
      const { input, language } = call;
      const options = { language, readout: readoutIn(input), mostPlaces: placesFor(input) };
      const [{ books, ...opened }, terms] = [await openLab(call), termsIn(call, fields)];
      const foreseen = inLab(call, opened, (lab) =>
        books ? forecastOnSheets(forecaster, terms, books, lab) : forecast(forecaster, terms, lab),
      );
      return labReply(
        call,
        () => forecastReport(foreseen, language),
        () => forecastExhibit(foreseen, options),
      );
    },
  });

export const forecastMenu: Menu = {
  summary: {
    es: 'Pronostica cómo acaba algo que lleva muchas tiradas, y cuánto dura.',
    en: 'Forecasts how something that takes many rolls ends, and how long it lasts.',
  },
  entries: forecasters.map((forecaster) => ({
    code: forecaster.code,
    label: forecaster.label,
    aliases: forecaster.aliases,
    load: (globals) =>
      eitherForm(
        command(forecaster, forecaster),
        command(forecaster, sheetForm(forecaster)),
        globals.as !== undefined,
        globals,
      ),
  })),
};
