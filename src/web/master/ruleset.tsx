import { useState } from 'preact/hooks';
import type { Field, Fields } from '../../kit/field.ts';
import type { Game } from '../../kit/game.ts';
import { type JsonObject, own, sameJson } from '../../kit/json.ts';
import { type Origin, origins } from '../../kit/provenance.ts';
import { readField } from '../../kit/read-field.ts';
import type { Tone } from '../../kit/rule.ts';
import { defaultRuleset, type Ruleset, standInAt } from '../../kit/ruleset.ts';
import { valueText } from '../../render/changes.ts';
import { Footing } from '../forms/footing.tsx';
import { FieldInput, faultUnder } from '../forms/form.tsx';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { GameTabs, gameNamed } from '../table/game-tabs.tsx';
import { useSession } from '../table/session.ts';
import { download } from '../ui/clipboard.ts';
import { Button, Chip, FileButton, Fold } from '../ui/controls.tsx';
import { Badge, Notice } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { route } from '../ui/router.ts';

const cellsOf = (field: Field, path: string): string[] =>
  field.kind === 'group'
    ? Object.entries(field.fields).flatMap(([key, member]) => cellsOf(member, `${path}.${key}`))
    : [path];

/** A table counts as a stand-in while any of its cells is one. */
function originOf(game: Game, ruleset: Ruleset, key: string, field: Field): Origin {
  const standsIn = (within: Ruleset) =>
    cellsOf(field, `${game.name}.${key}`).some((path) => standInAt([game], within, path));
  if (standsIn(ruleset)) return 'house';
  if (!sameJson(own(game.settings.of(ruleset), key), own(game.settings.of(defaultRuleset), key))) return 'changed';
  return standsIn(defaultRuleset) ? 'adopted' : (field.provenance ?? 'text');
}

const tones: Partial<Record<Origin, Tone>> = { house: 'critical', changed: 'success', adopted: 'success' };

function GameFigures({ game }: { game: Game }) {
  const session = useSession();
  const { ruleset } = session.view;
  const [edits, setEdits] = useState<JsonObject>({});
  const [standInsOnly, setStandInsOnly] = useState(false);
  const { busy, refusal, run, clear } = useSubmit();
  const editable = session.can('campaign.adopt');
  const { field: whole } = game.settings;
  const fields: Fields = whole.kind === 'group' ? whole.fields : {};
  const values = { ...(game.settings.of(ruleset) as JsonObject), ...edits };
  const fault = faultAmong(refusal, fields);
  const rows = Object.entries(fields).map(([key, field]) => ({
    key,
    field,
    origin: originOf(game, ruleset, key, field),
  }));
  const standIns = rows.filter(({ origin }) => origin === 'house').length;
  function edit(key: string, value: unknown) {
    setEdits({ ...edits, [key]: value });
    clear();
  }
  // Afresh, with every figure given, so that an emptied box goes back to its default.
  const adopt = (changes: JsonObject) =>
    session.submit({ action: 'campaign.adopt', input: { overrides: { ...ruleset, ...changes }, afresh: true } });
  function save(event: Event) {
    event.preventDefault();
    void run(() => adopt({ [game.name]: readField(whole, values) }).then(() => setEdits({})));
  }
  function figure({ key, field, origin }: (typeof rows)[number]) {
    const [path, original] = [`${game.name}.${key}`, own(game.settings.of(defaultRuleset), key)];
    const mark = <Badge tone={tones[origin]}>{t(origins[origin].tag)}</Badge>;
    const large =
      field.kind === 'group' || field.kind === 'map' || (field.kind === 'list' && field.item.kind === 'group');
    const input = (
      <FieldInput
        field={field}
        value={values[key]}
        onChange={(value) => edit(key, value)}
        scene={session.scene()}
        fault={faultUnder(fault, key)}
        mark={!large && mark}
        bare={large}
      />
    );
    return (
      <section key={key} class="card figure">
        {(large || !editable) && (
          <p class="label">
            {t(field.label)} {mark}
            <span class="help">{field.help && t(field.help)}</span>
          </p>
        )}
        {!editable && <p>{t(valueText(field, values[key]))}</p>}
        {editable &&
          (large ? (
            <Fold title={t({ es: 'Ver y cambiar', en: 'See and change' })} open={faultUnder(fault, key) !== undefined}>
              {input}
            </Fold>
          ) : (
            input
          ))}
        {editable && origin === 'house' && (
          <Button look="small" icon="check" onClick={() => adopt({ adopted: [...ruleset.adopted, path] })}>
            {t({ es: 'Darlo por bueno', en: 'Make it our own' })}
          </Button>
        )}
        {editable && !sameJson(values[key], original) && (
          <Button look="small quiet" icon="undo" onClick={() => edit(key, original)}>
            {t({ es: 'Volver al valor de serie', en: 'Back to the default' })}
          </Button>
        )}
      </section>
    );
  }
  return (
    <form class="stack" onSubmit={save}>
      {standIns > 0 && (
        <Notice tone="critical">
          <p>
            {t({
              es: 'Lo marcado como «provisional» no es del juego: falta en su texto y lo pone Tirada. Cámbialo por lo que diga tu manual, o dalo por bueno y las tiradas dejarán de avisar.',
              en: 'What is marked "stand-in" is not the game’s: its text lacks it, so Tirada supplies it. Change it to what your rulebook says, or make it your own and rolls will stop mentioning it.',
            })}
          </p>
          <div class="row">
            <Chip pressed={standInsOnly} onClick={() => setStandInsOnly(!standInsOnly)}>
              {t({ es: `Ver solo lo provisional (${standIns})`, en: `Show only stand-ins (${standIns})` })}
            </Chip>
          </div>
        </Notice>
      )}
      <div class="grid">
        {rows.filter(({ origin }) => !standInsOnly || standIns === 0 || origin === 'house').map(figure)}
      </div>
      {Object.keys(edits).length > 0 && (
        <div class="card savebar">
          <Footing refusal={refusal} busy={busy} verb={t({ es: 'Guardar los cambios', en: 'Save the changes' })} />
        </div>
      )}
    </form>
  );
}

export function RulesetEditor() {
  const session = useSession();
  const { games, view } = session;
  const game = gameNamed(games, route.value[3]);
  async function save() {
    const { rulesetYaml } = await import('../../kit/ruleset-yaml.ts');
    download(`${session.settings.name}.yaml`, rulesetYaml(games, view.ruleset, language.value));
  }
  async function load(file: File) {
    const [{ readRulesetText }, { decodeText }, every] = await Promise.all([
      import('../../kit/ruleset-file.ts'),
      import('../../sheets/decode.ts'),
      import('../../games/index.ts'),
    ]);
    const overrides = readRulesetText(every.games, decodeText(new Uint8Array(await file.arrayBuffer())), view.ruleset);
    await session.submit({ action: 'campaign.adopt', input: { overrides } });
  }
  return (
    <>
      <Title>{t({ es: 'Tablas y opciones', en: 'Tables and options' })}</Title>
      <GameTabs games={games} current={game} hrefOf={({ name }) => session.href('ruleset', name)} />
      {games.map((each) => (
        <div key={each.name} hidden={each !== game}>
          <GameFigures game={each} />
        </div>
      ))}
      <Fold title={t({ es: 'Qué significa cada marca', en: 'What each mark means' })}>
        {Object.entries(origins).map(([origin, { tag, meaning }]) => (
          <p key={origin} class="small">
            <Badge tone={tones[origin as Origin]}>{t(tag)}</Badge> {t(meaning)}
          </p>
        ))}
      </Fold>
      <div class="row">
        <Button icon="download" onClick={save}>
          {t({ es: 'Guardar como archivo', en: 'Save as a file' })}
        </Button>
        {session.can('campaign.adopt') && (
          <FileButton accept=".yaml,.yml,.json" onFile={load}>
            {t({ es: 'Cargar de un archivo', en: 'Load from a file' })}
          </FileButton>
        )}
      </div>
    </>
  );
}
