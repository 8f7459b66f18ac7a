import { Command } from 'commander';
import { version } from '../../package.json';

const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});

export const program = new Command('fenceline')
  .description('Direct3D 12 that you can run, break and fix.')
  .version(version)
  .showHelpAfterError('Add --help for usage and examples.')
  .addHelpText('after', '\nExamples:\n  fenceline serve\n  fenceline check loop.ts\n  fenceline grade --help')
  .exitOverride();
for (const register of Object.values(commands)) register(program);
