#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT, UsageError } from './output';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

const program = new Command('fenceline')
  .description('Direct3D 12 that you can run, break and fix.')
  .version(version)
  .showHelpAfterError('Add --help for usage and examples.')
  .exitOverride();
for (const register of Object.values(commands)) register(program);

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
