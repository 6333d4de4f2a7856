import { MASTER, roleLabels, type Seat, seats } from '../../campaign/records.ts';
import { useSession } from '../table/session.ts';
import { Button } from '../ui/controls.tsx';
import { Avatar, Badge, Empty } from '../ui/display.tsx';
import { capitalised, t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';

function SeatCard({ seat }: { seat: Seat }) {
  const session = useSession();
  const names = seat.characters.flatMap((id) => session.character(id)?.name ?? []);
  const mine = seat.id === session.seat.id;
  const form =
    (action: string, verb: string, more = {}) =>
    () =>
      session.compose({ action, verb, input: { seat: seat.id, ...more }, ask: Object.keys(more) });
  return (
    <li class="card">
      <div class="who">
        <Avatar name={session.seatName(seat.id)} />
        <div class="grow">
          <h2>{session.seatName(seat.id)}</h2>
          {seat.id !== MASTER && <p class="help">{[capitalised(t(roleLabels[seat.role])), ...names].join(' · ')}</p>}
        </div>
        {mine && <Badge tone="success">{t({ es: 'tú', en: 'you' })}</Badge>}
        {seat.revoked && <Badge tone="failure">{t({ es: 'revocado', en: 'revoked' })}</Badge>}
      </div>
      {session.can('seat.link') && (
        <div class="row even">
          {seat.role === 'player' && (
            <Button look="small" onClick={form('seat.assign', t({ es: 'Guardar', en: 'Save' }), { characters: names })}>
              {t({ es: 'Personajes', en: 'Characters' })}
            </Button>
          )}
          <Button look="small" onClick={form('seat.link', t({ es: 'Cambiar el enlace', en: 'Replace the link' }))}>
            {t({ es: 'Nuevo enlace', en: 'New link' })}
          </Button>
          {!mine && !seat.revoked && (
            <Button
              look="small danger"
              onClick={form('seat.revoke', t({ es: 'Revocar el enlace', en: 'Revoke the link' }))}
            >
              {t({ es: 'Revocar', en: 'Revoke' })}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function Seats() {
  const session = useSession();
  const title = <Title>{t({ es: 'Asientos e invitaciones', en: 'Seats and invitations' })}</Title>;
  if (session.isOnDevice) {
    return (
      <>
        {title}
        <Empty
          icon="phone"
          title={t({
            es: 'Esta campaña vive solo en este dispositivo',
            en: 'This campaign lives on this device alone',
          })}
          hint={t({
            es: 'Podéis jugar pasándoos el móvil. Para que cada cual use el suyo, llévala a un servidor de Tirada.',
            en: 'You can play by passing the phone. For everyone to use their own, move it to a Tirada server.',
          })}
        >
          <Button look="primary" href={session.href('export')}>
            {t({ es: 'Llevarla a un servidor', en: 'Move it to a server' })}
          </Button>
        </Empty>
      </>
    );
  }
  return (
    <>
      {title}
      <p class="faint">
        {t({
          es: 'Cada persona entra con su propio enlace, sin cuenta ni contraseña.',
          en: 'Each person joins by a link of their own, with no account or password.',
        })}
      </p>
      {session.can('seat.add') && (
        <div class="row">
          <Button
            look="primary"
            icon="plus"
            onClick={() =>
              session.compose({ action: 'seat.add', verb: t({ es: 'Crear el enlace', en: 'Make the link' }) })
            }
          >
            {t({ es: 'Invitar a alguien', en: 'Invite someone' })}
          </Button>
        </div>
      )}
      <ul class="grid">
        {session.view.list(seats).map(({ key, value }) => (
          <SeatCard key={key} seat={value} />
        ))}
      </ul>
    </>
  );
}
