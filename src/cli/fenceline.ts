#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT, UsageError } from './output';
import { program } from './program';

function reportUnusable(message: string): void {
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: message }));
  process.exitCode = EXIT.unusable;
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) reportUnusable(error.message);
  } else if (error instanceof UsageError) {
    console.error(`fenceline: ${error.message}`);
    reportUnusable(error.message);
  } else {
    throw error;
  }
}
