import { ENUMS } from '../../d3d12/constants';
import {
  checkShader,
  claimsOf,
  cost,
  parameterCost,
  parseRootSignature,
  type Claim,
  type RootSignature,
} from '../../d3d12/root-signature';
import { reflect } from '../../hlsl/reflect';
import type { Stage } from '../../hlsl/reflection';
import type { CheckOf } from '../exercise/checks';
import { shaderFiles } from '../exercise/programs';
import type { Exercise } from '../exercise/schema';
import { BINDING_WORDS } from '../exercise/titles';
import { Failure, type Trial } from './trial';
import { failed, passed, Unjudged, type Outcome } from './verdict';

const INPUT_LAYOUT_FLAG = 'ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT';

function signatureOf(text: string): RootSignature {
  const { signature, diagnostics } = parseRootSignature(text);
  const [first] = diagnostics;
  if (first)
    throw new Failure(
      failed(first.message, { line: first.line, rule: signature ? undefined : 'SYNTAX_ERROR' }),
    );
  return signature!;
}

function judgeCovers(check: CheckOf<'covers'>, signature: RootSignature, exercise: Exercise): Outcome {
  const { shader: file, entries } = check;
  for (const [stage, entry] of Object.entries(entries) as [Stage, string][]) {
    const { reflection, diagnostics } = reflect({ file, files: shaderFiles(exercise, check), entry, stage });
    if (!reflection)
      throw new Unjudged(`The exercise's own ${file} does not compile: ${diagnostics[0].message}`);
    const [mismatch] = checkShader(signature, reflection);
    if (mismatch) return failed(mismatch.message);
    const readsVertices =
      stage === 'vs' && reflection.inputs.some(({ semantic }) => !/^SV_(VERTEX|INSTANCE)ID$/.test(semantic));
    if (readsVertices && !(signature.flags & ENUMS.D3D12_ROOT_SIGNATURE_FLAG[INPUT_LAYOUT_FLAG])) {
      return failed(`The vertex shader reads vertex buffers, so RootFlags must have ${INPUT_LAYOUT_FLAG}.`);
    }
  }
  return passed();
}

function claimsOn(signature: RootSignature, name: string): Claim[] {
  const [register, space = 0] = name.match(/\d+/g)!.map(Number);
  return claimsOf(signature).filter(
    (claim) =>
      claim.registerClass === name[0] &&
      claim.space === space &&
      claim.register <= register &&
      register <= claim.last,
  );
}

function judgeBinds({ registers, as, visibility }: CheckOf<'binds'>, signature: RootSignature): Outcome {
  const parameters = new Set<number | undefined>();
  for (const name of registers) {
    const claims = claimsOn(signature, name);
    if (claims.length === 0) return failed(`Nothing binds ${name}.`);
    for (const { place, visibility: seenBy } of claims) {
      const kind =
        place.sampler === undefined ? signature.parameters[place.parameter!].kind : 'staticSampler';
      if (kind !== as)
        return failed(`${name} is in ${BINDING_WORDS[kind]}, and must be in ${BINDING_WORDS[as]}.`);
      if (visibility && seenBy !== visibility)
        return failed(`${name} has the visibility ${seenBy}, and must have ${visibility}.`);
      parameters.add(place.parameter);
    }
  }
  return as === 'table' && parameters.size > 1
    ? failed(`They are in ${parameters.size} tables, and must share one.`)
    : passed();
}

export function judgeRootSignature(
  check: CheckOf<'covers' | 'dwords' | 'binds'>,
  { exercise, answer }: Trial,
): Outcome {
  const signature = signatureOf(answer);
  if (check.check === 'covers') return judgeCovers(check, signature, exercise);
  if (check.check === 'binds') return judgeBinds(check, signature);
  const sum =
    signature.parameters.length > 1 ? `${signature.parameters.map(parameterCost).join(' + ')} = ` : '';
  return (cost(signature) <= check.atMost ? passed : failed)(`It costs ${sum}${cost(signature)} DWORDs.`);
}
