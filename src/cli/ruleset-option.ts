import { optional, text } from '../kit/field.ts';
import { defaultRuleset, type Ruleset } from '../kit/ruleset.ts';
import { invalid } from '../words/refusal.ts';
import { shownAs } from './command.ts';

export const rulesetFields = {
  ruleset: shownAs(
    { es: 'ARCHIVO', en: 'FILE' },
    optional(
      text({
        label: { es: 'Reglamento', en: 'Ruleset' },
        help: {
          es: 'Un archivo YAML o JSON con las tablas y opciones que cambia tu grupo.',
          en: 'A YAML or JSON file with the tables and options that your group changes.',
        },
      }),
    ),
  ),
};

/** `base` with the overrides in the file that `--ruleset` named, if it named one. */
export async function loadRuleset(path: string | undefined, base?: Ruleset): Promise<Ruleset> {
  if (path === undefined) return base ?? defaultRuleset;
  const [{ games }, { inFile, readBytes }, { decodeText }, { LONGEST_RULESET, readRulesetText }] = await Promise.all([
    import('../games/index.ts'),
    import('./files.ts'),
    import('../sheets/decode.ts'),
    import('../kit/ruleset-file.ts'),
  ]);
  // UTF-16 takes two bytes a character.
  const text = decodeText(await readBytes(path, 2 * LONGEST_RULESET));
  return inFile(path, () => {
    // As a failed export leaves it. Playing on with the defaults would hide that.
    if (text.trim() === '') throw invalid('empty-file', { es: 'el archivo está vacío.', en: 'the file is empty.' });
    return readRulesetText(games, text, base);
  });
}
