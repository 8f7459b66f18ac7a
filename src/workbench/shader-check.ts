// What a shader file asks of a root signature, and what it does not get.
import { checkInputLayoutFlag, checkShader, type RootSignature } from '../d3d12/root-signature';
import { analyze } from '../hlsl/editor/analyze';
import { reflect } from '../hlsl/reflect';
import type { Reflection } from '../hlsl/reflection';
import type { Mark } from '../text/mark';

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

export function shaderMarks(signature: RootSignature, { stages, errors }: Shaders): Mark[] {
  const marks = [...errors];
  for (const shader of stages) {
    for (const { binding, severity, message } of checkShader(signature, shader))
      marks.push({ line: binding.line, severity, message });
    const message = checkInputLayoutFlag(signature, shader);
    if (message) marks.push({ line: shader.line, severity: 'error', message });
  }
  return marks;
}
