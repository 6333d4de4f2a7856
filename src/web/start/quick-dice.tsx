import { useState } from 'preact/hooks';
import { roll } from '../../campaign/actions/roll.ts';
import { playRule, type RuleResult, termsOf } from '../../kit/results.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { verbatim } from '../../words/text.ts';
import { attempted } from '../forms/arrange.ts';
import { DicePad } from '../forms/dice-pad.tsx';
import { Footing } from '../forms/footing.tsx';
import { noteRolled, recentDice } from '../forms/recent.ts';
import { useSubmit } from '../forms/use-submit.ts';
import { Chances, OddsDetail } from '../odds/chances.tsx';
import { Card, Facts } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Page } from '../ui/page.tsx';
import { LooseResult } from './loose-result.tsx';

const { rule } = roll;
const MOST_KEPT = 20;

export function QuickDice() {
  const [expression, setExpression] = useState('');
  const [results, setResults] = useState<{ expression: string; result: RuleResult }[]>([]);
  const [showing, setShowing] = useState(false);
  const { refusal, run, clear } = useSubmit();
  const terms = attempted(() => termsOf(rule, { expression })).value;
  const job = terms ? { rule: rule.id, terms, ruleset: defaultRuleset } : undefined;
  function throwDice(event?: Event) {
    event?.preventDefault();
    setShowing(false);
    void run(() => {
      setResults(
        [{ expression, result: playRule(rule, { expression }, { games: [] }) }, ...results].slice(0, MOST_KEPT),
      );
      setShowing(true);
      noteRolled(expression);
    });
  }
  function type(typed: string) {
    setExpression(typed);
    clear();
  }
  const [last] = results;
  return (
    <Page title={t({ es: 'Tirar dados', en: 'Roll dice' })}>
      <form class="card" onSubmit={throwDice}>
        <DicePad value={expression} onChange={type} refusal={refusal} recent={recentDice.value} />
        <Footing icon="die" verb={t({ es: 'Tirar', en: 'Roll' })}>
          {job && <Chances job={job} />}
        </Footing>
        {job && <OddsDetail job={job} />}
      </form>
      {last && (
        <Card title={t({ es: 'Últimas tiradas', en: 'Latest rolls' })}>
          <Facts
            rows={results.map((each) => ({ label: verbatim(each.expression), value: each.result.ruling.verdict }))}
          />
        </Card>
      )}
      {last && showing && (
        <LooseResult
          rule={rule}
          title={verbatim(last.expression)}
          result={last.result}
          onAgain={throwDice}
          onClose={() => setShowing(false)}
        />
      )}
    </Page>
  );
}
