import { run } from '../../src/cli/run.ts';

/** Runs the command in this process. A string is split at its spaces; English unless `env` says otherwise. */
export async function tirada(args, { env = {}, screen = {} } = {}) {
  const printed = { out: '', err: '' };
  const stream = (name) => ({ ...screen, write: (text) => (printed[name] += text) });
  const terminal = { stdout: stream('out'), stderr: stream('err'), env: { LANG: 'en_GB.UTF-8', ...env } };
  const status = await run(typeof args === 'string' ? args.split(' ').filter(Boolean) : args, terminal);
  return {
    status,
    ...printed,
    get json() {
      return JSON.parse(printed.out);
    },
  };
}
