import { useEffect } from 'preact/hooks';
import type { RuleResult } from '../../kit/results.ts';
import type { Rule } from '../../kit/rule.ts';
import { standInLine } from '../../kit/ruleset.ts';
import { resultLines } from '../../render/rule-lines.ts';
import type { Text } from '../../words/text.ts';
import { CopyButtons, fetchWriter } from '../feed/copy-buttons.tsx';
import { drawnOf, Outcome } from '../feed/outcome.tsx';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { language, t } from '../ui/language.ts';
import { announce } from '../ui/toast.tsx';

interface LooseResultProps {
  rule: Rule;
  title: Text;
  result: RuleResult;
  onAgain?(): void;
  onClose(): void;
}

/** A roll that belongs to no campaign. */
export function LooseResult({ rule, title, result, onAgain, onClose }: LooseResultProps) {
  useEffect(() => announce(t(result.ruling.verdict)), [result]);
  useEffect(() => void fetchWriter().catch(() => {}), []);
  const standIns = standInLine(result.standIns);
  const footer = (
    <div class="row">
      {onAgain && (
        <Button icon="undo" onClick={onAgain}>
          {t({ es: 'Otra vez', en: 'Again' })}
        </Button>
      )}
      <Button look="primary wide" submits>
        {t({ es: 'Hecho', en: 'Done' })}
      </Button>
    </div>
  );
  return (
    <Dialog title={t(title)} onClose={onClose} onSubmit={onClose} footer={footer}>
      <Outcome key={result} dice={drawnOf(rule, result.terms, result)} ruling={result.ruling} large />
      {standIns && <p class="help">{t(standIns)}</p>}
      <div class="tools">
        <CopyButtons passages={() => [{ lines: resultLines(title, result, language.value) }]} />
      </div>
    </Dialog>
  );
}
