import type { Language } from '../words/text.ts';
import { asMaster, Campaign, type Founding, type Host } from './campaign.ts';

export const demoName = { es: 'Campaña de prueba', en: 'Demo campaign' };

/** A campaign with characters from each game. With the `id` of one that was cut short, it finishes that one. */
export async function createDemo(host: Host, language: Language, founding: Partial<Founding> = {}): Promise<Campaign> {
  const campaign = await Campaign.create(host, { ...founding, name: founding.name ?? demoName[language] });
  const steps = host.catalogue.games.flatMap(
    (game) => (campaign.settings.games.includes(game.name) && game.demo) || [],
  );
  for (const [step, intent] of steps.entries()) await campaign.submit(asMaster, { ...intent, id: `demo-${step}` });
  return campaign;
}
