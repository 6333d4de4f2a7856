import type { Refusal } from '../../words/refusal.ts';
import { Button, Chip } from '../ui/controls.tsx';
import { DieFace } from '../ui/dice.tsx';
import { t } from '../ui/language.ts';
import { withDie, withModifier, withName } from './expression.ts';

const padDice = [4, 6, 8, 10, 12, 20, 100];

interface PadProps {
  value: string;
  onChange(expression: string): void;
  refusal?: Refusal;
  /** Expressions to offer again. */
  recent: readonly string[];
  /** What `@` can name. */
  names?: readonly string[];
}

/** Builds dice notation by taps, in a box that can be typed in too. */
export function DicePad({ value, onChange, refusal, recent, names = [] }: PadProps) {
  return (
    <>
      <div class="field">
        <div class="row">
          <input
            class="input grow expression"
            aria-label={t({ es: 'Dados', en: 'Dice' })}
            aria-invalid={refusal !== undefined}
            placeholder={t({ es: 'Toca o escribe: 2d6+3', en: 'Tap or type: 2d6+3' })}
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            value={value}
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
          />
          <Button icon="close" label={t({ es: 'Borrar', en: 'Clear' })} onClick={() => onChange('')} />
        </div>
        {refusal && (
          <p class="fault" role="alert">
            {t(refusal.text)}
          </p>
        )}
        {refusal?.detail.rewrites && (
          <div class="chips">
            {refusal.detail.rewrites.map((rewrite) => (
              <Chip key={rewrite} onClick={() => onChange(rewrite)}>
                {rewrite}
              </Chip>
            ))}
          </div>
        )}
      </div>
      <div class="pad">
        {padDice.map((sides) => (
          <button key={sides} type="button" class="stat" onClick={() => onChange(withDie(value, sides))}>
            <DieFace sides={sides} face={sides} numbered />
            <span>d{sides}</span>
          </button>
        ))}
        <div class="pad-signs">
          <Button onClick={() => onChange(withModifier(value, 1))}>+1</Button>
          <Button onClick={() => onChange(withModifier(value, -1))}>−1</Button>
        </div>
      </div>
      {names.length > 0 && (
        <fieldset class="chips strip" aria-label={t({ es: 'Sumar de la ficha', en: 'Add from the sheet' })}>
          {names.map((name) => (
            <Chip key={name} onClick={() => onChange(withName(value, name))}>
              + {name}
            </Chip>
          ))}
        </fieldset>
      )}
      {recent.length > 0 && (
        <fieldset class="chips strip" aria-label={t({ es: 'Tiradas recientes', en: 'Recent rolls' })}>
          {recent.map((expression) => (
            <Chip key={expression} onClick={() => onChange(expression)}>
              {expression}
            </Chip>
          ))}
        </fieldset>
      )}
    </>
  );
}
