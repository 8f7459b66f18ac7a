import type { Command } from 'commander';
import { addCppOptions, CELL_OPTION, SOLUTIONS_OPTION } from '../options';
import type { ExportOptions } from '../exporting';

export function register(program: Command): void {
  const command = program
    .command('export')
    .description('write a C++ program as a CMake project that builds on Windows')
    .argument('<path>', 'a .cpp, a .vcxproj, a folder or a zip of one, or a notebook')
    .requiredOption('--out <folder>', 'where to write it; with several cells, each gets a folder there')
    .option('--overwrite', 'replace files there that differ')
    .option(...CELL_OPTION)
    .option(...SOLUTIONS_OPTION)
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      '\nExamples:\n  fenceline export loop.cpp --out loop\n  fenceline export lab.md --cell shadows --out shadows',
    )
    .action(async (path: string, options: ExportOptions) =>
      (await import('../exporting')).exportPath(path, options),
    );
  addCppOptions(command);
}
