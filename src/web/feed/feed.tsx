import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { passes } from '../../campaign/log.ts';
import { unreachable } from '../../client/http.ts';
import { useSession } from '../table/session.ts';
import { Button, Chip } from '../ui/controls.tsx';
import { Badge, Empty } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { Failed, Waiting } from '../ui/loading.tsx';
import { CopyButtons, type Writer } from './copy-buttons.tsx';
import type { Act } from './live-log.ts';
import { accountFor, Provenance, passageOf, RollTools, Told } from './told.tsx';

const clocks = Object.fromEntries(
  ['es', 'en'].map((code) => [
    code,
    [{}, { day: 'numeric', month: 'short' } as const].map(
      (date) => new Intl.DateTimeFormat(code, { ...date, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
    ),
  ]),
);

function timeOf(at: string) {
  const date = new Date(at);
  return clocks[language.value]?.[date.toDateString() === new Date().toDateString() ? 0 : 1]?.format(date);
}

function ActCard({ act }: { act: Act }) {
  const session = useSession();
  const checked = act.entries.some((entry) => session.table.checked(entry));
  const account = useMemo(() => accountFor(session, act.entries), [act, checked]);
  if (!account) return null;
  const { entry, cast, title, ruling } = account;
  const undone = session.log.undone.value.has(act.id);
  const voided = act.entries.some((each) => each.voided);
  return (
    <article class={`act ${ruling ? 'rolled' : 'booked'}${undone ? ' undone' : ''}`}>
      <p class="act-head">
        <span class="grow">
          {cast && <b>{t(cast)} </b>}
          <span class="faint">{t(title)}</span>{' '}
          {undone && (
            <Badge tone="failure" icon="undo">
              {t({ es: 'deshecha', en: 'undone' })}
            </Badge>
          )}
          {voided && <Badge tone="failure">{t({ es: 'anulada', en: 'voided' })}</Badge>}
        </span>
        <time class="help" dateTime={entry.at}>
          {timeOf(entry.at)}
        </time>
      </p>
      <Told account={account} />
      {ruling && <Provenance account={account} />}
      {ruling && <RollTools account={account} />}
    </article>
  );
}

/** Tells when an element comes within a few screens of view, or leaves. */
function useNearness(
  element: RefObject<HTMLElement | null>,
  onChange: (near: boolean, height: number) => void,
  inputs: unknown[],
) {
  useEffect(() => {
    const target = element.current as HTMLElement;
    const observer = new IntersectionObserver(
      (changes) => {
        const last = changes.at(-1);
        if (last) onChange(last.isIntersecting, last.boundingClientRect.height);
      },
      { root: target.closest('.side'), rootMargin: '2000px 0px' },
    );
    observer.observe(target);
    return () => observer.disconnect();
  }, inputs);
}

const STRETCH = 12;
const USUAL_HEIGHT = 160;

/** A run of actions. Far from view it is an empty box of the same height, so a long log costs what a short one does. */
function Stretch({ acts, first }: { acts: Act[]; first: boolean }) {
  const element = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(first ? undefined : acts.length * USUAL_HEIGHT);
  useNearness(element, (near, measured) => setHeight(near ? undefined : measured), []);
  const cards = useMemo(
    () => acts.map((act) => <ActCard key={act.id} act={act} />),
    [acts[0], acts.at(-1), acts.length],
  );
  return (
    <div ref={element} class="stretch" style={{ height: height && `${height}px` }}>
      {height === undefined && cards}
    </div>
  );
}

function Older() {
  const { log } = useSession();
  const element = useRef<HTMLDivElement>(null);
  const status = log.status.value;
  useNearness(element, (near) => near && status === 'more' && log.readOlder(), [status, log.acts.value]);
  return (
    <div ref={element}>
      {status === 'failed' ? (
        <Failed error={unreachable()} retry={() => log.readOlder()} />
      ) : (
        status !== 'whole' && <Waiting />
      )}
    </div>
  );
}

function stretchesOf(acts: readonly Act[]) {
  const stretches = new Map<number, Act[]>();
  for (const act of acts) {
    const key = Math.floor(act.place / STRETCH);
    stretches.set(key, [...(stretches.get(key) ?? []), act]);
  }
  return [...stretches];
}

const LAST_FEW = 10;

/** The log, newest first. */
export function Feed() {
  const session = useSession();
  const [rollsOnly, setRollsOnly] = useState(false);
  const [character, setCharacter] = useState('');
  const filter = { kind: rollsOnly ? 'roll' : undefined, character: character || undefined };
  const acts = session.log.acts.value.filter(({ entries }) => passes(entries, filter));
  const lastFew = (writer: Writer) =>
    acts
      .slice(0, LAST_FEW)
      .reverse()
      .flatMap(({ entries }) => accountFor(session, entries) ?? [])
      .map((account) => passageOf(session, account, writer));
  const [copying, setCopying] = useState(false);
  return (
    <div class="feed">
      <div class="row">
        <select
          class="input grow"
          aria-label={t({ es: 'Personaje', en: 'Character' })}
          value={character}
          onChange={({ currentTarget }) => setCharacter(currentTarget.value)}
        >
          <option value="">{t({ es: 'Toda la mesa', en: 'The whole table' })}</option>
          {session.characters.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <Chip pressed={rollsOnly} onClick={() => setRollsOnly(!rollsOnly)}>
          {t({ es: 'Solo tiradas', en: 'Rolls only' })}
        </Chip>
        <Button
          look="bare"
          icon="copy"
          label={t({ es: `Copiar las ${LAST_FEW} últimas`, en: `Copy the last ${LAST_FEW}` })}
          onClick={() => setCopying(!copying)}
        />
      </div>
      {copying && (
        <div class="tools">
          <span class="help">{t({ es: `Las ${LAST_FEW} últimas:`, en: `The last ${LAST_FEW}:` })}</span>
          <CopyButtons passages={lastFew} />
        </div>
      )}
      <div key={`${rollsOnly} ${character}`}>
        {stretchesOf(acts).map(([key, stretch], at) => (
          <Stretch key={key} acts={stretch} first={at < 2} />
        ))}
      </div>
      {acts.length === 0 && session.log.status.value === 'whole' && (
        <Empty
          icon="log"
          title={t({ es: 'Nada por aquí todavía', en: 'Nothing here yet' })}
          hint={t({
            es: 'Cada tirada aparecerá al momento, con sus dados y su explicación.',
            en: 'Each roll appears at once, with its dice and its reasoning.',
          })}
        />
      )}
      <Older />
    </div>
  );
}
