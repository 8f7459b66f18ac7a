import { type Command, Option } from 'commander';
import type { Stage } from '../../hlsl/reflection';
import { readMainSource, readSourceIfFile } from '../files';
import { DEFINE_OPTION } from '../options';
import { diagnosticLine, EXIT, print, printable } from '../output';

interface Options {
  entry: string;
  stage: Stage;
  define?: Record<string, string>;
  json?: boolean;
}

async function compile(file: string, { entry, stage, define, json }: Options): Promise<void> {
  const { compilePipeline } = await import('../../hlsl/compile');
  const { gatherFiles } = await import('../../hlsl/includes');
  const { analyze, differences } = await import('../../hlsl/services');
  const { BOOK_SHADERS } = await import('../../sandbox/book-shaders');
  const files = gatherFiles(file, readMainSource(file), readSourceIfFile);
  const source = { file, files: { ...BOOK_SHADERS, ...files }, entry, stage, defines: define };
  const { pipeline, diagnostics } = compilePipeline([source]);
  diagnostics.push(...differences(source));
  if (!pipeline) process.exitCode = EXIT.findings;
  const wgsl = pipeline ? Object.values(pipeline.modules)[0].code : null;
  const reflection = pipeline?.reflections[stage];
  if (!json) for (const diagnostic of diagnostics) console.error(printable(diagnosticLine({}, diagnostic)));
  const bindings = reflection?.bindings ?? [];
  const cbuffers = analyze(source).cbuffers.map((cbuffer) => ({
    ...cbuffer,
    register:
      bindings.find(({ name, kind }) => kind === 'cbuffer' && name === cbuffer.name)?.register ??
      cbuffer.register,
  }));
  const result = { wgsl, diagnostics, cbuffers, bindings };
  if (json || wgsl) print(json, result, () => [wgsl!]);
}

export function register(program: Command): void {
  program
    .command('hlsl')
    .description('compile an HLSL shader to WGSL')
    .argument('<file>', "the shader; #include looks beside it, then among the book's shaders")
    .option('--entry <name>', 'the entry point', 'main')
    .addOption(
      new Option('--stage <stage>', 'the stage').choices(['vs', 'gs', 'ps', 'cs']).makeOptionMandatory(),
    )
    .option(...DEFINE_OPTION)
    .option('--json', 'print the WGSL, the diagnostics and the cbuffer layouts as JSON')
    .addHelpText(
      'after',
      `
Examples:
  fenceline hlsl light.hlsl --entry PSMain --stage ps
  fenceline hlsl blur.hlsl --stage cs -D RADIUS=4 --json`,
    )
    .action(compile);
}
