import type { Entry, Menu } from '../../command.ts';

const entry = (code: string, es: string, load: Entry['load']): Entry => ({ code, label: { es, en: code }, load });

export const command: Menu = {
  summary: {
    es: 'El laboratorio: recorre, compara, calibra, revisa y pronostica reglas.',
    en: 'The lab: sweep, compare, calibrate, check and forecast rules.',
  },
  entries: [
    entry('sweep', 'recorrer', async () => (await import('./sweep.ts')).sweepMenu),
    entry('compare', 'comparar', async () => (await import('./compare.ts')).compareMenu),
    entry('calibrate', 'calibrar', async () => (await import('./calibrate.ts')).calibrateMenu),
    entry('check', 'revisar', async () => (await import('./check.ts')).checkCommand),
    entry('forecast', 'pronosticar', async () => (await import('./forecast.ts')).forecastMenu),
  ],
};
