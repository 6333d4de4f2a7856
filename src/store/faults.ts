import { invalid, Refusal } from '../words/refusal.ts';
import { inBoth, type Text } from '../words/text.ts';

const faults = {
  full: (at) => ({
    es: `No queda espacio en el disco para guardar en ${at}. Libera espacio y vuelve a intentarlo: lo que ya estaba guardado sigue ahí.`,
    en: `There is no disk space left to save in ${at}. Free some and try again: what was already saved is still there.`,
  }),
  disk: (at) => ({
    es: `No se ha podido leer o escribir en ${at}. Comprueba que el disco funciona, que no está lleno y que no has agotado tu cuota.`,
    en: `Reading or writing ${at} failed. Check that the disk works, is not full, and that you are within your quota.`,
  }),
  damaged: (at) => ({
    es: `Los datos de ${at} están dañados. Guárdalos aparte y restaura una copia de seguridad o importa una exportación.`,
    en: `The data in ${at} is damaged. Set it aside, then restore a backup or import an export.`,
  }),
  foreign: (at) => ({
    es: `${at} no es un archivo de datos de Tirada, o está dañado. No se ha modificado: elige otra carpeta con --data o restaura una copia de seguridad.`,
    en: `${at} is not a Tirada data file, or is damaged. It was left as it is: choose another folder with --data, or restore a backup.`,
  }),
  newer: (at) => ({
    es: `Los datos de ${at} los guardó una versión más reciente de Tirada. No se han modificado: actualiza Tirada.`,
    en: `The data in ${at} was saved by a newer Tirada. It was left as it is: update Tirada.`,
  }),
  'read-only': (at) => ({
    es: `No se puede escribir en ${at}: faltan permisos o es de solo lectura. Corrígelo o elige otro sitio con --data.`,
    en: `Cannot write to ${at}: permission is missing, or it is read-only. Mend that, or choose another place with --data.`,
  }),
  folder: (at) => ({
    es: `No se puede abrir ${at}. Comprueba que --data es una carpeta y que tienes permiso para usarla.`,
    en: `Cannot open ${at}. Check that --data is a folder, and that you have permission to use it.`,
  }),
  moved: (at) => ({
    es: `${at} se ha movido, borrado o sustituido mientras estaba abierto. Reinicia Tirada.`,
    en: `${at} was moved, deleted or replaced while it was open. Start Tirada again.`,
  }),
  busy: (at) => ({
    es: `Otro programa lleva demasiado tiempo bloqueando ${at}. Espera a que termine y vuelve a intentarlo.`,
    en: `Another program has kept ${at} locked for too long. Wait for it to finish and try again.`,
  }),
  unreachable: (at) => ({
    es: `No hay conexión con la base de datos ${at}. Comprueba que está en marcha y que la dirección es correcta.`,
    en: `Cannot reach the database ${at}. Check that it is running and that the address is right.`,
  }),
  credentials: (at) => ({
    es: `La base de datos ${at} no acepta ese usuario o esa contraseña.`,
    en: `The database ${at} does not accept that user or password.`,
  }),
  'no-database': (at) => ({
    es: `La base de datos ${at} no existe. Créala con createdb; las tablas las crea Tirada.`,
    en: `The database ${at} does not exist. Create it with createdb; Tirada makes its own tables.`,
  }),
  closed: (at) => ({
    es: `Los datos de ${at} ya se han cerrado.`,
    en: `The store at ${at} has been closed.`,
  }),
  failed: (at) => ({
    es: `Ha fallado una operación con los datos de ${at}.`,
    en: `An operation on the data in ${at} failed.`,
  }),
} satisfies Record<string, (location: string) => Text>;

export type Fault = keyof typeof faults;

/** `reason` is in the system's own words, or a figure: it helps whoever has to mend the machine. */
export function fault(name: Fault, location: string, reason?: string): Refusal {
  const text = faults[name](location);
  return invalid(`store-${name}`, reason ? inBoth((language) => `${text[language]} (${reason})`) : text);
}

export const isFault = (error: unknown, ...names: Fault[]) =>
  error instanceof Refusal && names.some((name) => error.code === `store-${name}`);

/** It never quotes the address, where a password could be anywhere. */
export const badAddress = () =>
  invalid('store-address', {
    es: 'Los datos van en una carpeta o en una dirección como postgres://usuario:clave@servidor:5432/base. En el usuario y la clave, escribe @ como %40, / como %2F, ? como %3F y # como %23.',
    en: 'Data goes in a folder, or at an address such as postgres://user:password@host:5432/database. In the user and password, write @ as %40, / as %2F, ? as %3F and # as %23.',
  });

const fileFaults: Record<string, Fault> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'disk',
  EIO: 'disk',
  EACCES: 'read-only',
  EPERM: 'read-only',
  EROFS: 'read-only',
};

export function fileFault(error: unknown, location: string): Refusal {
  const { code = '' } = error as NodeJS.ErrnoException;
  return fault(fileFaults[code] ?? 'folder', location, code);
}
