#!/usr/bin/env node
import { run } from './run.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, as `head` does, is no fault.
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`tirada: ${error.message}\n`);
  process.exit(1);
});

// Setting the status, rather than exiting, lets a slow pipe take all of a long answer.
process.exitCode = await run(process.argv.slice(2), process);
