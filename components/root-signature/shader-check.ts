// What a shader file asks of a root signature, and what it does not get.
import { ENUMS } from '../../src/d3d12/constants';
import { checkShader, type RootSignature } from '../../src/d3d12/root-signature';
import { analyze } from '../../src/hlsl/editor/analyze';
import { reflect } from '../../src/hlsl/reflect';
import type { Reflection } from '../../src/hlsl/reflection';
import type { Mark } from '../cell/editor/editor';

export const SHADER_FILE = 'shader.hlsl';

export interface Shaders {
  /** One for each entry point that compiles. */
  stages: (Reflection & { line: number })[];
  errors: Mark[];
}

export function readShaders(text: string): Shaders {
  const source = { file: SHADER_FILE, files: { [SHADER_FILE]: text } };
  const { entryPoints, diagnostics } = analyze(source);
  const errors: Mark[] = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return { stages: [], errors };
  const stages = entryPoints.flatMap(({ name, stage, line }) => {
    const { reflection, diagnostics } = reflect({ ...source, entry: name, stage });
    if (!reflection) errors.push(...diagnostics);
    return reflection ? { ...reflection, line } : [];
  });
  if (entryPoints.length === 0)
    errors.push({ line: 1, severity: 'warning', message: 'The shader has no entry point to check against.' });
  return { stages, errors };
}

function inputLayoutMarks(
  { flags }: RootSignature,
  { stage, inputs, line }: Shaders['stages'][number],
): Mark[] {
  const fetched = stage === 'vs' && inputs.find(({ semantic }) => !semantic.startsWith('SV_'));
  if (!fetched || flags & ENUMS.D3D12_ROOT_SIGNATURE_FLAG.ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT) return [];
  const message = `The vertex shader takes ${fetched.semantic} from a vertex buffer, which needs the flag ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT.`;
  return [{ line, severity: 'error', message }];
}

export function shaderMarks(signature: RootSignature, { stages, errors }: Shaders): Mark[] {
  const mismatches = stages.flatMap((shader) => [
    ...checkShader(signature, shader).map(({ binding, severity, message }) => ({
      line: binding.line,
      severity,
      message,
    })),
    ...inputLayoutMarks(signature, shader),
  ]);
  return [...errors, ...mismatches];
}
