import { labelled } from '../../words/names.ts';
import { verbatim } from '../../words/text.ts';
import { Chips } from './controls.tsx';
import { language, t } from './language.ts';
import { remembered } from './remembered.ts';

const themes = {
  auto: { es: 'Automático', en: 'Automatic' },
  light: { es: 'Claro', en: 'Light' },
  dark: { es: 'Oscuro', en: 'Dark' },
};

export const theme = remembered<keyof typeof themes>('theme', 'auto');

const languageNames = { es: verbatim('Español'), en: verbatim('English') };

export function LanguageButton() {
  const other = language.value === 'es' ? 'en' : 'es';
  return (
    <button
      type="button"
      class="button quiet small"
      lang={other}
      onClick={() => {
        language.value = other;
      }}
    >
      {t(languageNames[other])}
    </button>
  );
}

export const Preferences = () => (
  <div class="row spread">
    <Chips
      label={t({ es: 'Idioma', en: 'Language' })}
      options={labelled(languageNames)}
      value={language.value}
      onPick={(picked) => {
        language.value = picked;
      }}
    />
    <Chips
      label={t({ es: 'Aspecto', en: 'Appearance' })}
      options={labelled(themes)}
      value={theme.value}
      onPick={(picked) => {
        theme.value = picked;
      }}
    />
  </div>
);
