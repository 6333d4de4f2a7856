import type { Campaign, Credential } from '../campaign/campaign.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { ownAudience, sees } from '../campaign/seats.ts';
import { packState, unpackState } from '../campaign/state.ts';
import { exportCampaign } from '../campaign/transfer.ts';
import { logPage } from './log-page.ts';
import { type DeviceStorage, passingStorage, type Sent } from './memory.ts';
import { Seated } from './seated.ts';
import type { Table } from './table.ts';

class Local extends Seated {
  readonly #campaign: Campaign;
  readonly #credential: Credential;
  readonly #unsubscribe: () => void;

  constructor(campaign: Campaign, credential: Credential, storage: DeviceStorage) {
    super(campaign.host.catalogue, campaign.id, storage);
    this.#campaign = campaign;
    this.#credential = credential;
    const seat = campaign.seatOf(credential);
    const start = () => this.replace(unpackState(packState(campaign.state, ownAudience(seat))));
    this.sit(seat.id);
    start();
    this.#unsubscribe = campaign.subscribe((rows) => {
      if (!rows) return start();
      this.take(rows.map(({ entry }) => entry).filter(({ audience }) => sees(seat, audience)));
    });
    this.resend();
  }

  protected quote(request: ActionRequest) {
    return this.#campaign.quote(this.#credential, request);
  }

  protected send(request: Sent) {
    return this.#campaign.submit(this.#credential, request);
  }

  // The campaign tells its listeners before it answers.
  protected async catchUp() {}

  // The campaign's catalogue is whole.
  knows() {
    return true;
  }

  async learn() {}

  log({ before, limit }: { before?: string; limit: number }) {
    return logPage(this.#campaign, this.seat, { before, limit });
  }

  async export() {
    const lines: string[] = [];
    for await (const line of exportCampaign(this.#campaign, this.#credential)) lines.push(line);
    return new Blob(lines, { type: 'application/jsonl' });
  }

  permalink() {
    return undefined;
  }

  close() {
    this.#unsubscribe();
    this.become('closed');
  }
}

/** A seat at a campaign in this same program: the referee who plays offline. */
export const localTable = (campaign: Campaign, credential: Credential, storage = passingStorage()): Table =>
  new Local(campaign, credential, storage);
