import { encode } from 'uqr';

import { seatLink } from '../../client/links.ts';
import { homeUrl, serverInfo } from '../start/known.ts';
import { type Overlay, useSession } from '../table/session.ts';
import { copyText } from '../ui/clipboard.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { useLoaded, Waiting } from '../ui/loading.tsx';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t({ es: 'Código QR del enlace', en: 'The link’s QR code' })}
      shape-rendering="crispEdges"
    >
      <path d={squares} />
    </svg>
  );
}

const ONLY_HERE = /^https?:\/\/(127\.|localhost\b|\[::1\])/;

export function Invitation({ token, seat }: Extract<Overlay, { kind: 'invitation' }>) {
  const session = useSession();
  const { value: info, done } = useLoaded(serverInfo, []);
  const link = seatLink(info?.url ?? homeUrl, token);
  const name = session.seatName(seat ?? '');
  const footer = (
    <div class="row">
      {session.connection === 'revoked' && (
        <Button href={seatLink(homeUrl, token)}>{t({ es: 'Entrar con él', en: 'Join with it' })}</Button>
      )}
      <Button look="primary wide" icon="copy" disabled={!done} onClick={() => copyText(link)}>
        {t({ es: 'Copiar el enlace', en: 'Copy the link' })}
      </Button>
    </div>
  );
  return (
    <Dialog
      title={t({ es: `Invitación para ${name}`, en: `Invitation for ${name}` })}
      onClose={() => session.dismiss()}
      footer={footer}
    >
      {!done && <Waiting />}
      {done && (
        <>
          <QrCode text={link} />
          <input
            class="input"
            readOnly
            aria-label={t({ es: 'Enlace', en: 'Link' })}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="faint small">
            {t({
              es: 'Que lo escanee con la cámara, o envíaselo en privado: quien lo tenga ocupa este asiento. Solo se muestra ahora; si se pierde, renuévalo.',
              en: 'Have them scan it, or send it privately: whoever has it takes this seat. It is shown only now; if it is lost, reissue it.',
            })}
          </p>
          {ONLY_HERE.test(link) && (
            <Notice tone="critical">
              {t({
                es: 'Este enlace solo funciona en este ordenador. Para los móviles de tu wifi, arranca con «tirada serve --lan».',
                en: 'This link works on this computer only. For phones on your wifi, start with "tirada serve --lan".',
              })}
            </Notice>
          )}
        </>
      )}
    </Dialog>
  );
}
