import { holderOf } from '../../../games/csystem/characteristics.ts';
import { initiativeOf } from '../../../games/csystem/combat.ts';
import { climbOf, hoursText, priceOf } from '../../../games/csystem/prices.ts';
import { derivedLabel } from '../../../games/csystem/purchase.ts';
import { characteristicsIn } from '../../../games/csystem/rating.ts';
import { settings } from '../../../games/csystem/settings.ts';
import { amountIn, sheet, sheetFields } from '../../../games/csystem/sheet.ts';
import { showSheet } from '../../../games/csystem/show.ts';
import type { JsonObject } from '../../../kit/json.ts';
import type { Ruleset } from '../../../kit/ruleset.ts';
import { type Draft, useSession } from '../../table/session.ts';
import { Badge, Card, Meter, Panels, Stat } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { type AidProps, Deeds, Do, type Of, opener, Trait } from '../actions.tsx';
import { aloneTitle, Outlook } from '../odds.tsx';
import { pairingOf } from '../pairing.ts';
import { Experience } from './experience.tsx';
import { Care, Health } from './health.tsx';
import { Unassigned } from './unassigned.tsx';

/** A check starts at normal difficulty, save in type 1, whose difficulties are numbers. */
const checkOf = (ruleset: Ruleset, as: string, traits: JsonObject): Draft => ({
  action: 'csystem.check',
  as,
  input: { ...traits, ...(settings.of(ruleset).type !== '1' && { difficulty: 'normal' }) },
  ask: ['characteristic', 'difficulty', 'modifier'],
});

/** What a form starts with when nothing says which characteristic is meant. */
export const usualCharacteristic = (ruleset: Ruleset) => holderOf(settings.of(ruleset).characteristics, 'destreza');

function contestOf(ruleset: Ruleset, action: string, as: string, more: JsonObject = {}): Draft {
  const { input } = checkOf(ruleset, as, { characteristic: usualCharacteristic(ruleset), ...more });
  return {
    action,
    as,
    input,
    ask: ['characteristic', 'skill', 'vsCharacteristic', 'vsSkill', 'vsWeapon', 'difficulty'],
  };
}

function Characteristics({ character }: Of) {
  const session = useSession();
  const { ruleset } = session.view;
  const { characteristics } = sheet.of(character);
  return (
    <Card title={t(sheetFields.characteristics.label)}>
      <div class="traits">
        {characteristicsIn(ruleset).map(({ code, label }) => {
          const draft = {
            ...checkOf(ruleset, character.id, { characteristic: code }),
            title: t(label),
            ask: ['skill', 'difficulty', 'modifier'],
          };
          return (
            <Stat key={code} label={t(label)} value={characteristics[code] ?? '–'} onClick={opener(session, draft)} />
          );
        })}
      </div>
    </Card>
  );
}

function Skill({ character, skill }: Of & { skill: string }) {
  const { ruleset } = useSession().view;
  const { skills, practice, study } = sheet.of(character);
  const [level, hours] = [amountIn(skills, skill), amountIn(study, skill)];
  const { characteristic = usualCharacteristic(ruleset), onDone } = pairingOf(character, skill);
  const detail = (
    <>
      {settings.of(ruleset).practice && (
        <Meter
          label={t({ es: 'Práctica', en: 'Practice' })}
          tone="critical"
          value={amountIn(practice, skill)}
          most={priceOf(climbOf(ruleset, 'skillPrices', level))}
        />
      )}
      {hours > 0 && t(hoursText(hours))}
    </>
  );
  return (
    <Trait
      title={skill}
      detail={detail}
      value={level}
      draft={{ ...checkOf(ruleset, character.id, { characteristic, skill }), onDone }}
    />
  );
}

function Skills({ character }: Of) {
  const session = useSession();
  const skills = Object.keys(sheet.of(character).skills);
  const hint =
    skills.length === 0
      ? { es: 'Todavía no tiene ninguna.', en: 'None yet.' }
      : session.controls(character.id) && { es: 'Toca una para tirar', en: 'Tap one to roll' };
  return (
    <Card title={t(sheetFields.skills.label)} aside={hint && <span class="help">{t(hint)}</span>}>
      <div class="lines">
        {skills.map((skill) => (
          <Skill key={skill} character={character} skill={skill} />
        ))}
      </div>
      <Deeds>
        <Do {...contestOf(session.view.ruleset, 'csystem.opposed', character.id)} icon="party" />
      </Deeds>
    </Card>
  );
}

/** A character's weapons, each of which sets up an attack. */
export const Weapons = ({ character, attack }: Of & { attack(weapon: string | undefined): Draft }) => (
  <div class="lines">
    {Object.entries(sheet.of(character).weapons).map(([weapon, damage]) => (
      <Trait
        key={weapon}
        title={weapon}
        detail={t({ es: `Daño ${damage}`, en: `Damage ${damage}` })}
        icon="swords"
        draft={attack(weapon)}
      />
    ))}
    <Trait title={t({ es: 'Sin armas', en: 'Unarmed' })} icon="swords" draft={attack(undefined)} />
  </div>
);

function Combat({ character }: Of) {
  const { ruleset } = useSession().view;
  const { weapons, armour } = sheet.of(character);
  const figures = (
    <span class="row">
      <Badge>
        {t(derivedLabel('initiative'))} {initiativeOf(ruleset, character)}
      </Badge>
      {armour > 0 && (
        <Badge icon="shield">
          {t(sheetFields.armour.label)} {armour}
        </Badge>
      )}
    </span>
  );
  return (
    <Card title={t({ es: 'Combate', en: 'Combat' })} aside={figures}>
      <Health character={character} />
      <Weapons
        character={character}
        attack={(weapon) => contestOf(ruleset, 'csystem.attack', character.id, { weapon })}
      />
      <Deeds>
        <Care character={character} />
        <Do action="csystem.equip" as={character.id} input={{ weapons, armour }} icon="shield">
          {t({ es: 'Equipar', en: 'Equip' })}
        </Do>
      </Deeds>
    </Card>
  );
}

/** What is only read stays as the game lays it out. */
function Holdings({ character }: Of) {
  const panels = showSheet(character, useSession().view.ruleset);
  const titles = [sheetFields.gear, sheetFields.advantages, sheetFields.disadvantages, sheetFields.powers].map(
    ({ label }) => label,
  );
  const drawn = [...(['health', 'stun', 'initiative'] as const).map(derivedLabel), sheetFields.armour.label];
  const derived = panels.filter(({ rows }) => rows.some(({ label }) => drawn.includes(label)));
  const rest = derived.map(({ title, rows }) => ({ title, rows: rows.filter(({ label }) => !drawn.includes(label)) }));
  return <Panels panels={[...rest, ...panels.filter(({ title }) => titles.includes(title))]} />;
}

export const Sheet = ({ character }: Of) => (
  <>
    <Unassigned character={character} />
    <Characteristics character={character} />
    <Skills character={character} />
    <Combat character={character} />
    <Experience character={character} />
    <Holdings character={character} />
  </>
);

/** Until the rival's traits are known, the chances of this side's check alone. */
export const Aid = ({ action, character, input }: AidProps) =>
  ['csystem.attack', 'csystem.opposed'].includes(action) && (input.vsCharacteristic ?? input.vsSkill) === undefined ? (
    <Outlook action="csystem.check" as={character.id} input={input} title={t(aloneTitle)} />
  ) : null;
