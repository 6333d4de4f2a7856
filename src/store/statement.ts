import { type Compilable, sql } from 'kysely';
import type { Parameter, Run } from './database.ts';

/** Stands in a query for the value of this name that each run of it will give. */
export const slot = <Value extends Parameter = string>(name: string) => sql<Value>`${name}`;

export type Statement<Result> = (run: Run, values?: Readonly<Record<string, Parameter>>) => Promise<Result[]>;

/** A query whose only parameters are slots. It is compiled when it is first run, and only then. */
export function statement<Result>(build: () => Compilable<Result>): Statement<Result> {
  let compiled: { sql: string; parameters: readonly unknown[] } | undefined;
  return (run, values = {}) => {
    compiled ??= build().compile();
    return run(
      compiled.sql,
      compiled.parameters.map((name) => values[name as string] as Parameter),
    );
  };
}
