import { standInsLine } from '../../../games/csystem/books.ts';
import { useSession } from '../../table/session.ts';
import { t } from '../../ui/language.ts';

/** Says which of the figures on show are ours rather than the game's. */
export function StandIns({ paths }: { paths: string[] }) {
  const line = standInsLine(useSession().view.ruleset, [...new Set(paths)]);
  return line ? <p class="help">{t(line)}</p> : null;
}
