import { useState } from 'preact/hooks';
import { games } from '../../games/index.ts';
import type { Game } from '../../kit/game.ts';
import type { JsonObject } from '../../kit/json.ts';
import { playRule, type RuleResult, termsOf } from '../../kit/results.ts';
import type { Rule } from '../../kit/rule.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { attempted } from '../forms/arrange.ts';
import { facesField, facesIn } from '../forms/faces.ts';
import { Footing } from '../forms/footing.tsx';
import { FieldInput } from '../forms/form.tsx';
import { faultAmong, Terms } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { Chances, OddsDetail } from '../odds/chances.tsx';
import { Card, Line } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Page } from '../ui/page.tsx';
import { href, route } from '../ui/router.ts';
import { LooseResult } from './loose-result.tsx';

const scene = { ruleset: defaultRuleset };

function RuleForm({ game, rule }: { game: Game; rule: Rule }) {
  const [input, setInput] = useState<JsonObject>({});
  const [faces, setFaces] = useState<unknown>();
  const [result, setResult] = useState<RuleResult>();
  const { refusal, run, clear } = useSubmit();
  const { value: terms, refusal: hint } = attempted(() => termsOf(rule, input));
  const job = hint ? undefined : { rule: rule.id, terms, ruleset: defaultRuleset };
  const [fault, facesFault] = [faultAmong(refusal, rule.fields), faultAmong(refusal, { dice: facesField })];
  function resolve(event?: Event) {
    event?.preventDefault();
    void run(() => setResult(playRule(rule, input, { games, dice: facesIn(faces as string | undefined) })));
  }
  function change(values: JsonObject) {
    setInput(values);
    clear();
  }
  return (
    <Page title={t(rule.title)} back={href('rules')}>
      <p class="faint">
        {t(game.title)}. {t(rule.summary)}
      </p>
      <form class="stack" onSubmit={resolve}>
        <Card>
          <Terms
            fields={rule.fields}
            values={input}
            onChange={change}
            scene={scene}
            fault={fault}
            foldedFault={facesFault !== undefined}
          >
            <FieldInput field={facesField} value={faces} onChange={setFaces} scene={scene} fault={facesFault} />
          </Terms>
          {job && <OddsDetail job={job} />}
        </Card>
        <div class="card savebar loose">
          <Footing
            refusal={(fault ?? facesFault) ? undefined : refusal}
            icon="die"
            verb={t({ es: 'Resolver', en: 'Resolve' })}
          >
            {job && <Chances job={job} />}
            {hint && !refusal && <p class="faint small">{t(hint.text)}</p>}
          </Footing>
        </div>
      </form>
      {result && (
        <LooseResult
          rule={rule}
          title={rule.title}
          result={result}
          onAgain={result.dice.length > 0 && !faces ? resolve : undefined}
          onClose={() => setResult(undefined)}
        />
      )}
    </Page>
  );
}

export function Rules() {
  const id = route.value[1];
  for (const game of games) {
    const rule = game.rules.find((each) => each.id === id);
    if (rule) return <RuleForm key={id} game={game} rule={rule} />;
  }
  return (
    <Page title={t({ es: 'Reglas de los juegos', en: 'The games’ rules' })} wide>
      <div class="columns">
        {games.map(({ name, title, summary, rules }) => (
          <Card key={name} title={t(title)}>
            <p class="faint small">{t(summary)}</p>
            <div class="lines">
              {rules.map((rule) => (
                <Line key={rule.id} href={href('rules', rule.id)} title={t(rule.title)} />
              ))}
            </div>
          </Card>
        ))}
      </div>
    </Page>
  );
}
