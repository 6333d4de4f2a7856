import { games } from '../../games/index.ts';
import { rulesetYaml, valuesInForce } from '../../kit/ruleset-yaml.ts';
import { findNamed } from '../../words/names.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand } from '../command.ts';
import { loadRuleset, rulesetFields } from '../ruleset-option.ts';

const named = games.map((game) => ({ code: game.name, label: game.title, game }));

export const command = defineCommand({
  summary: {
    es: 'Muestra las tablas y opciones en vigor, y su origen, como YAML que puedes editar.',
    en: 'Prints the tables and options in force, and where each comes from, as YAML to edit.',
  },
  examples: [
    { es: '> reglas.yaml', en: '> rules.yaml' },
    { es: 'gear --ruleset reglas.yaml', en: 'gear --ruleset rules.yaml' },
    verbatim('csystem --json'),
  ],
  words: { label: { es: 'juego', en: 'game' }, least: 0, most: games.length },
  fields: rulesetFields,
  async run(call) {
    const { input, words, globals, language } = call;
    const lent =
      (globals.as ?? globals.campaign) === undefined
        ? undefined
        : await (await import('../campaigns.ts')).consult(call);
    const wanted = new Set(words.map((word) => findNamed(word, named, { es: 'Juego', en: 'Game' }).game));
    const shown = games.filter((game) =>
      wanted.size === 0 ? (lent?.settings.games.includes(game.name) ?? true) : wanted.has(game),
    );
    const ruleset = await loadRuleset(input.ruleset, lent?.ruleset);
    return {
      json: () => valuesInForce(shown, ruleset),
      text: () => rulesetYaml(shown, ruleset, language),
    };
  },
});
