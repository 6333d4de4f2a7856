import type { Game } from '../../kit/game.ts';
import { Toggle, toggled } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';

/** A game that reads another's sheets switches that one on too. */
export function GamePicker({
  games,
  picked,
  onChange,
}: {
  games: readonly Game[];
  picked: readonly string[];
  onChange(picked: string[]): void;
}) {
  function toggle({ name, needs = [] }: Game) {
    const next = toggled(picked, name);
    const standsWithout = (other: string) => !games.find((game) => game.name === other)?.needs?.includes(name);
    onChange(next.includes(name) ? [...new Set([...next, ...needs])] : next.filter(standsWithout));
  }
  return (
    <div class="lines spaced">
      {games.map((game) => (
        <Toggle key={game.name} checked={picked.includes(game.name)} onChange={() => toggle(game)}>
          {t(game.title)} <span class="help">{t(game.summary)}</span>
        </Toggle>
      ))}
    </div>
  );
}
