import { Option, type Command } from 'commander';
import {
  MAX_DWORDS,
  claimsOf,
  cost,
  parameterCost,
  parseRootSignature,
  registerRun,
  type RootSignature,
  type Version,
} from '../../d3d12/root-signature';
import { printCpp } from '../../d3d12/root-signature/print-cpp';
import { printDescription } from '../../d3d12/root-signature/print-description';
import { printHlslMacro } from '../../d3d12/root-signature/print-hlsl';
import { EXIT, print } from '../output';

const PRINTERS = {
  hlsl: (signature: RootSignature) => printHlslMacro(signature, 'ROOT_SIGNATURE'),
  program: printDescription,
  cpp: printCpp,
};
const KINDS = { constants: 'constants', descriptor: 'root descriptor', table: 'table' };

interface Options {
  json?: boolean;
  target: Version;
  print?: keyof typeof PRINTERS;
}

function summary(signature: RootSignature): string[] {
  const claims = claimsOf(signature);
  const row = (
    slot: string,
    dwords: number | string,
    kind: string,
    visibility: string,
    feeds: string,
  ): string =>
    `${slot.padEnd(6)}${String(dwords).padEnd(8)}${kind.padEnd(17)}${visibility.padEnd(15)}${feeds}`;
  const parameters = signature.parameters.map((parameter, index) => {
    const feeds = claims.filter(({ place }) => place.parameter === index).map(registerRun);
    return row(
      `${index}`,
      parameterCost(parameter),
      KINDS[parameter.kind],
      parameter.visibility,
      feeds.join(', '),
    );
  });
  const samplers = claims
    .filter(({ place }) => place.sampler !== undefined)
    .map((claim) => row('', 0, 'static sampler', claim.visibility, registerRun(claim)));
  const heading = row('Slot', 'DWORDs', 'Kind', 'Visibility', 'Registers');
  return [heading, ...parameters, ...samplers, '', `Valid: ${cost(signature)} of ${MAX_DWORDS} DWORDs.`];
}

function checkSignature(text: string, options: Options): void {
  const { signature, diagnostics } = parseRootSignature(text, options.target);
  const valid = diagnostics.length === 0 ? signature : undefined;
  const code = valid && options.print && PRINTERS[options.print](valid);
  const result = {
    dwords: signature ? cost(signature) : null,
    diagnostics: diagnostics.map(({ line, column, message }) => ({ line, column, message })),
    signature,
    code,
  };
  print(options.json, result, () => {
    if (!valid) return diagnostics.map(({ line, column, message }) => `${line}:${column}: error: ${message}`);
    return code ? [code] : summary(valid);
  });
  if (!valid) process.exitCode = EXIT.findings;
}

export function register(program: Command): void {
  program
    .command('root-signature')
    .description('check a root signature, and count its DWORDs')
    .argument('<text>', "the signature in HLSL's root-signature language, bare or as a #define")
    .addOption(
      new Option('--target <version>', 'the root signature version').choices(['1.0', '1.1']).default('1.1'),
    )
    .addOption(new Option('--print <form>', 'write it out as code').choices(Object.keys(PRINTERS)))
    .option('--json', 'print one JSON value')
    .addHelpText(
      'after',
      `
Examples:
  fenceline root-signature "CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 4)), StaticSampler(s0)"
  fenceline root-signature "RootConstants(num32BitConstants = 16, b0)" --print cpp`,
    )
    .action(checkSignature);
}
