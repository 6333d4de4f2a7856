const MEBIBYTE = 2 ** 20;

export const defaultLimits = {
  /** Bytes in a request's body, and in a referee's, which may carry a whole spreadsheet. */
  body: MEBIBYTE,
  refereeBody: 8 * MEBIBYTE,
  /** Bytes in a campaign that the owner imports, and in one that anyone imports to an open server. */
  import: 1024 * MEBIBYTE,
  openImport: 16 * MEBIBYTE,
  /** Requests a second from one seat, or with no seat from one address. Ten seconds' worth may come at once. */
  rate: 200,
  /** Live feeds of one seat, and of the whole server. */
  seatStreams: 64,
  streams: 10_000,
  /** Bytes that may wait for a feed's reader before it is dropped. */
  backlog: MEBIBYTE,
  /** Milliseconds that the reader of a feed's past, or of an export, may stand still. */
  stall: 30_000,
  /** Milliseconds of work in one preview of odds. */
  preview: 250,
  /** Campaigns kept in memory besides those that somebody is using. */
  idleCampaigns: 256,
};

export type Limits = typeof defaultLimits;
