import { labels, ruleOf } from '../../proof/check-roll.ts';
import type { Entry } from '../../proof/entry.ts';
import { type Account, accountOf, showsChanges } from '../../render/account.ts';
import type { Passage } from '../../render/formats.ts';
import { joined } from '../../words/text.ts';
import { actionOutlines } from '../games/outlines.ts';
import { type Session, useSession } from '../table/session.ts';
import { copyText } from '../ui/clipboard.ts';
import { Button, Fold } from '../ui/controls.tsx';
import { Badge } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { CopyButtons, type Writer } from './copy-buttons.tsx';
import { drawnOf, Outcome } from './outcome.tsx';

export function accountFor({ table }: Session, entries: readonly Entry[]): Account | undefined {
  const checked = entries.some((entry) => table.checked(entry));
  const account = accountOf(table.catalogue, entries, checked);
  // An action whose code is not here has only its id for a title.
  const title = account && actionOutlines[account.title.en]?.title;
  return title ? { ...account, title } : account;
}

/** A result in a line, for a toast or a screen reader. */
export function gistOf({ cast, title, ruling, lines }: Account): string {
  if (!ruling) return lines.slice(0, 2).map(t).join(' ');
  return `${t(joined(cast ? [cast, title] : [title], ' · '))}: ${t(ruling.verdict)}`;
}

export const passageOf = ({ table, log }: Session, account: Account, { accountLines }: Writer): Passage => ({
  lines: accountLines(account, { language: language.value, undone: log.undone.peek().has(account.entry.act) }),
  link: account.publicEntry && table.permalink(account.publicEntry),
});

const FEW_CHANGES = 6;

/** What an action came to: its dice and ruling, if it had any, and what it did to the books. */
export function Told({ account, large }: { account: Account; large?: boolean }) {
  const { entry, thrown, note, ruling, lines, changes, remarks } = account;
  const { catalogue } = useSession();
  const rule = entry.roll && ruleOf(catalogue.rules, entry.roll);
  const changed = showsChanges(account)
    ? changes.map((change, at) => (
        <p key={at} class="small">
          {t(change)}
        </p>
      ))
    : [];
  return (
    <>
      {note && <p class="note">{note}</p>}
      {ruling && thrown && <Outcome dice={drawnOf(rule, entry.roll?.terms, thrown)} ruling={ruling} large={large} />}
      {lines.length > 0 && (
        <ul class="said">
          {lines.map((line, at) => (
            <li key={at}>{t(line)}</li>
          ))}
        </ul>
      )}
      {changed.length <= FEW_CHANGES ? (
        changed
      ) : (
        <Fold title={t({ es: `${changed.length} cambios`, en: `${changed.length} changes` })}>{changed}</Fold>
      )}
      {remarks.map((remark) => (
        <p key={remark.en} class="help">
          {t(remark)}
        </p>
      ))}
    </>
  );
}

/** A campaign on one device has no host to trust, and its referee's own check proves nothing to anybody else. */
const deviceLabels: typeof labels = {
  ...labels,
  checked: { es: 'hecha en este dispositivo', en: 'made on this device' },
  host: { es: 'al azar, sin comprobar', en: 'random, not checked' },
};

/** How far a roll can be trusted, and who made it. */
export function Provenance({ account: { entry, label, number } }: { account: Account }) {
  const session = useSession();
  const seat = session.seatName(entry.seat);
  const proven = !session.isOnDevice && label === 'checked';
  const details = [number !== undefined && t({ es: `tirada n.º ${number}`, en: `roll no. ${number}` }), seat];
  return (
    <p class="row help">
      {!label && <Badge tone="failure">{t({ es: 'no cuadra', en: 'does not check out' })}</Badge>}
      {label && label !== 'diceless' && (
        <Badge tone={proven ? 'success' : 'neutral'} icon={proven || label === 'consistent' ? 'shield' : undefined}>
          {t((session.isOnDevice ? deviceLabels : labels)[label])}
        </Badge>
      )}
      {details.filter(Boolean).join(' · ')}
    </p>
  );
}

/** Copying a roll, linking to it and, for a referee, revealing it. */
export function RollTools({ account }: { account: Account }) {
  const session = useSession();
  const { entry, publicEntry } = account;
  const link = publicEntry && session.table.permalink(publicEntry);
  const secret =
    session.isReferee && entry.roll && entry.audience !== 'table' && !session.log.revealed.value.has(entry.act);
  const reveal = () => session.act({ action: 'reveal.roll', input: { act: entry.act } });
  return (
    <div class="tools">
      <CopyButtons passages={(writer) => [passageOf(session, account, writer)]} />
      {link && (
        <Button
          look="quiet small"
          icon="link"
          label={t({ es: 'Copiar el enlace permanente', en: 'Copy the permanent link' })}
          onClick={() => copyText(link)}
        />
      )}
      {secret && (
        <Button look="small" icon="eye" onClick={reveal}>
          {t({ es: 'Revelar a la mesa', en: 'Reveal to the table' })}
        </Button>
      )}
    </div>
  );
}
