// A run stops at a shader's first error. This adds all the others, and the warnings, to the cell's messages.
import type { Counted } from '../../src/book/messages';
import { asFinding, shaderProblem } from '../../src/gpu/problems';
import type { Diagnostic } from '../../src/hlsl/reflection';
import type { Shaders } from './shaders';

function findingOf(diagnostic: Diagnostic): Counted {
  const { severity, column } = diagnostic;
  const error = { ...asFinding(shaderProblem('SHADER_ERROR', diagnostic)), column, count: 1 };
  if (severity === 'error') return error;
  return {
    ...error,
    severity,
    rule: 'SHADER_WARNING',
    fix: 'The shader runs. Check that it says what you mean.',
  };
}

export function bindDiagnostics(shaders: Shaders): void {
  const { live } = shaders;
  const report = (): void =>
    live.report(shaders.analyses.flatMap(({ diagnostics }) => diagnostics.map(findingOf)));

  // Each run, and each swap of a shader, starts with no messages.
  live.on('findings', report);
  shaders.onChange(() => {
    if (live.rerunAsYouType) return;
    live.messages.forgetShaders();
    live.emit('findings');
  });
  report();
}
