import type { Text } from '../../words/text.ts';
import { Card, Line } from '../ui/display.tsx';
import type { IconName } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { Preferences } from '../ui/preferences.tsx';
import { useSession } from './session.ts';

interface Place {
  page: string;
  icon: IconName;
  title: Text;
  detail: Text;
  /** The action that a seat must be allowed. */
  needs?: string;
}

const running: Place[] = [
  {
    page: 'seats',
    icon: 'link',
    needs: 'seat.add',
    title: { es: 'Asientos e invitaciones', en: 'Seats and invitations' },
    detail: { es: 'Quién juega, con qué enlace y a quién lleva.', en: 'Who plays, by which link, and as whom.' },
  },
  {
    page: 'ruleset',
    icon: 'book',
    title: { es: 'Tablas y opciones', en: 'Tables and options' },
    detail: { es: 'Las cifras de cada juego, y de dónde salen.', en: 'Each game’s figures, and where they come from.' },
  },
  {
    page: 'correct',
    icon: 'pencil',
    needs: 'correct',
    title: { es: 'Corregir un valor', en: 'Correct a value' },
    detail: { es: 'A mano, con el motivo en el registro.', en: 'By hand, with the reason in the log.' },
  },
  {
    page: 'import',
    icon: 'upload',
    needs: 'character.import',
    title: { es: 'Importar una hoja de cálculo', en: 'Import a spreadsheet' },
    detail: { es: 'Personajes, desde Excel o CSV.', en: 'Characters, from Excel or CSV.' },
  },
  {
    page: 'settings',
    icon: 'settings',
    needs: 'campaign.configure',
    title: { es: 'Ajustes', en: 'Settings' },
    detail: { es: 'Nombre, juegos y lo que eligen los jugadores.', en: 'Name, games, and what players may choose.' },
  },
  {
    page: 'actions',
    icon: 'more',
    needs: 'character.new',
    title: { es: 'Todas las acciones', en: 'Every action' },
    detail: { es: 'También las que casi nunca hacen falta.', en: 'Even those that are hardly ever needed.' },
  },
];

const evidence: Place[] = [
  {
    page: 'export',
    icon: 'download',
    title: { es: 'Exportar y comprobar', en: 'Export and verify' },
    detail: { es: 'Una copia del registro, con tus resguardos.', en: 'A copy of the log, with your receipts.' },
  },
  {
    page: 'fairness',
    icon: 'chart',
    title: { es: '¿Son justos los dados?', en: 'Are the dice fair?' },
    detail: { es: 'Lo que ha salido frente a lo esperado.', en: 'What came up against what was expected.' },
  },
];

export function More() {
  const session = useSession();
  const lines = (places: Place[]) => (
    <div class="lines">
      {places
        .filter(({ needs }) => !needs || session.can(needs))
        .map(({ page, icon, title, detail }) => (
          <Line key={page} href={session.href(page)} icon={icon} title={t(title)} detail={t(detail)} />
        ))}
    </div>
  );
  return (
    <>
      <Title>{t({ es: 'Más', en: 'More' })}</Title>
      <div class="columns">
        <Card title={t({ es: 'La campaña', en: 'The campaign' })}>{lines(running)}</Card>
        <Card title={t({ es: 'Cuentas claras', en: 'Evidence' })}>{lines(evidence)}</Card>
        <Card title={t({ es: 'Idioma y aspecto', en: 'Language and look' })}>
          <Preferences />
        </Card>
      </div>
    </>
  );
}
