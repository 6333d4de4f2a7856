import { type Forecaster, forecast, forecasters } from '../../../lab/forecasts.ts';
import { forecastReport } from '../../../lab/reports.ts';
import { forecastExhibit } from '../../../render/lab/forecast.ts';
import { verbatim } from '../../../words/text.ts';
import { defineCommand, type Menu } from '../../command.ts';
import { rulesetFields } from '../../ruleset-option.ts';
import {
  documentFields,
  inLab,
  labReply,
  openLab,
  placesFor,
  readoutFields,
  readoutIn,
  simulationFields,
  termsIn,
} from './options.ts';

const command = (forecaster: Forecaster) =>
  defineCommand({
    summary: forecaster.summary,
    examples: [verbatim(forecaster.example)],
    fields: { ...forecaster.fields, ...rulesetFields, ...readoutFields, ...documentFields, ...simulationFields },
    async run(call) {
      const { input, language } = call;
      const options = { language, readout: readoutIn(input), mostPlaces: placesFor(input) };
      const foreseen = inLab(call, await openLab(call), (lab) =>
        forecast(forecaster, termsIn(call, forecaster.fields), lab),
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
    load: () => command(forecaster),
  })),
};
