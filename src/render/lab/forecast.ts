import { standInLine } from '../../kit/ruleset.ts';
import { type Course, stepsWithin } from '../../lab/chain.ts';
import type { Forecast } from '../../lab/forecasts.ts';
import type { Spread } from '../../lab/spread.ts';
import { type Language, type Text, verbatim } from '../../words/text.ts';
import { percent } from '../figures.ts';
import { type Exhibit, figureOf, notesIn } from './exhibit.ts';
import { fixedTerms } from './grids.ts';
import { bandsPlot, numbersData, numbersPlot, plotData, type SpreadOptions } from './spreads.ts';

const SCALE = 1e15;

const leftOver = (lengths: readonly number[]) => Math.max(0, 1 - lengths.reduce((sum, chance) => sum + chance, 0));

const lengthSpread = ({ lengths }: Course, label: Text): Spread => ({
  label,
  denominator: BigInt(SCALE),
  beyond: BigInt(Math.round(leftOver(lengths) * SCALE)),
  bands: lengths
    .map((chance, steps) => ({ key: steps, label: verbatim(steps), ways: BigInt(Math.round(chance * SCALE)) }))
    .filter(({ ways }) => ways > 0n),
});

function endingSpread(course: Course, endings: Forecast['endings']): Spread {
  const bands = Object.entries(endings).map(([key, label]) => ({
    key,
    label,
    ways: course.endings.get(key)?.ways ?? 0n,
  }));
  return { label: { es: 'Cómo acaba', en: 'How it ends' }, denominator: course.mean.denominator, bands };
}

function lengthSentence(course: Course, steps: Text, language: Language): string {
  const mean = figureOf(course.mean, 'mean', language).text;
  const [few, median, many] = [5, 50, 95].map((share) => stepsWithin(course, share));
  const parts = [
    { es: `${steps.es}: ${mean} de media.`, en: `${steps.en}: ${mean} on average.` },
    median === undefined ? undefined : { es: `Mediana: ${median}.`, en: `Median: ${median}.` },
    many === undefined || few === many
      ? undefined
      : { es: `Nueve de cada diez veces, de ${few} a ${many}.`, en: `Nine times in ten, ${few} to ${many}.` },
  ];
  return notesIn(parts, language).join(' ');
}

function cutShort({ lengths }: Course): Text | undefined {
  const left = leftOver(lengths);
  if (left < 0.0001) return undefined;
  return {
    es: `El ${percent(left, 'es')} de las veces pasa de ${lengths.length - 1}, que es donde se corta el gráfico.`,
    en: `${percent(left, 'en')} of the time it takes over ${lengths.length - 1}, which is where the chart stops.`,
  };
}

function estimated({ simulated }: Course): Text | undefined {
  if (!simulated) return undefined;
  const { samples, error } = simulated;
  return {
    es: `Simulación, no un cálculo exacto: se ha jugado entero ${samples} veces, y cada probabilidad tiene un margen de ±${percent(error, 'es')} (confianza del 95 %).`,
    en: `A simulation, not exact odds: it was played through ${samples} times, and each chance has a margin of ±${percent(error, 'en')} (95% confidence).`,
  };
}

export function forecastExhibit(forecast: Forecast, options: SpreadOptions): Exhibit {
  const { forecaster, axes, course, choices, endings, standIns = [], notes = [] } = forecast;
  const { language } = options;
  const heading = {
    title: forecaster.label[language],
    subtitle: fixedTerms(axes, language),
    notes: notesIn([...notes, cutShort(course), estimated(course), standInLine(standIns)], language),
  };
  if (choices) {
    const plot = bandsPlot(
      choices.map((choice) => ({ name: choice.label[language], spread: endingSpread(choice.course, endings) })),
      language,
    );
    return { ...heading, plot, data: plotData(plot) };
  }
  const ends = endingSpread(course, endings);
  const rows = ends.bands.map(({ label, ways }) => [
    label[language],
    figureOf({ ways, denominator: ends.denominator }, 'chance', language).text,
  ]);
  const chance = { es: 'Probabilidad', en: 'Chance' }[language];
  const lengths = [{ name: forecaster.steps[language], spread: lengthSpread(course, forecaster.steps) }];
  const isKnown = lengths.some(({ spread }) => spread.bands.length > 0);
  return {
    ...heading,
    verdict: lengthSentence(course, forecaster.steps, language),
    table: rows.length > 1 ? [[ends.label[language], chance], ...rows] : undefined,
    plot: isKnown ? numbersPlot(lengths, options) : undefined,
    data: isKnown ? numbersData(lengths, language) : [[ends.label[language], chance], ...rows],
  };
}
