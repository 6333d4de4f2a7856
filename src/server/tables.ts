import { Campaign, type Host } from '../campaign/campaign.ts';

interface Open {
  campaign: Promise<Campaign>;
  users: number;
}

/** The campaigns that a server has in memory: those in use, and the most recent of the rest. */
export class Tables {
  readonly #host: Host;
  readonly #mostIdle: number;
  readonly #open = new Map<string, Open>();
  /** The longest idle first. */
  readonly #idle = new Set<string>();

  constructor(host: Host, mostIdle: number) {
    this.#host = host;
    this.#mostIdle = mostIdle;
  }

  /** The campaign stays open until `work` ends, so that its feeds and its writers share one copy. */
  async using<Result>(id: string, work: (campaign: Campaign) => Promise<Result>): Promise<Result> {
    const open = this.#open.get(id) ?? { campaign: Campaign.open(this.#host, id), users: 0 };
    this.#open.set(id, open);
    this.#idle.delete(id);
    open.users++;
    const campaign = await open.campaign.catch((error) => {
      if (this.#open.get(id) === open) this.#open.delete(id);
      throw error;
    });
    try {
      return await work(campaign);
    } finally {
      if (--open.users === 0) this.#rest(id);
    }
  }

  #rest(id: string) {
    this.#idle.add(id);
    for (const oldest of this.#idle) {
      if (this.#idle.size <= this.#mostIdle) return;
      this.#idle.delete(oldest);
      this.#open.delete(oldest);
    }
  }

  /** Reads what others have written to a campaign in use, or to all of them. An idle one reads when it is next used. */
  async sync(id?: string): Promise<void> {
    const chosen = id === undefined ? [...this.#open.values()] : [this.#open.get(id)];
    // One that fails is tried again at the next hint or heartbeat.
    await Promise.allSettled(chosen.map((open) => open?.users && open.campaign.then((campaign) => campaign.sync())));
  }
}
