import { lazy } from '../ui/loading.tsx';

export const aloneTitle = { es: 'Su tirada, sin contar al rival', en: 'Their own roll, rival aside' };

export const Outlook = lazy(async () => (await import('./outlook.tsx')).Outlook, 'soon');
