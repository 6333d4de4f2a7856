import { invalid, overLimit, type Refusal } from '../words/refusal.ts';

const codesByStatus = {
  401: ['unauthorized'],
  403: ['forbidden', 'unknown-host'],
  404: ['not-found', 'no-campaign', 'no-entry'],
  409: [
    'request-reused',
    'stale-ticket',
    'stale-call',
    'bid-pending',
    'no-call',
    'no-challenge',
    'seat-exists',
    'character-exists',
    'campaign-exists',
    'diverged',
  ],
  413: ['too-large'],
  429: ['too-fast', 'too-many-streams'],
  500: ['fault'],
  503: ['unavailable'],
};

export const statusOf = ({ code }: Refusal) =>
  Number(Object.entries(codesByStatus).find(([, codes]) => codes.includes(code))?.[0] ?? 400);

export const noToken = () =>
  invalid('unauthorized', {
    es: 'Hace falta un enlace: envía su clave en la cabecera «Authorization: Bearer».',
    en: 'A link is needed: send its token in the "Authorization: Bearer" header.',
  });

export const notFound = () => invalid('not-found', { es: 'Aquí no hay nada.', en: 'There is nothing here.' });

export const tooLarge = (bytes: number) =>
  overLimit('too-large', {
    es: `La petición no puede pasar de ${Math.floor(bytes / 1024)} KiB.`,
    en: `The request cannot be larger than ${Math.floor(bytes / 1024)} KiB.`,
  });

export const unavailable = () =>
  overLimit('unavailable', {
    es: 'El servidor no puede atenderte ahora. Repite la misma petición dentro de un momento.',
    en: 'The server cannot do that now. Send the same request again in a moment.',
  });

export const fault = () =>
  invalid('fault', {
    es: 'Algo ha fallado en el servidor. El motivo está en su registro.',
    en: 'Something went wrong on the server. Its log has the cause.',
  });
