// A run stops at a shader's first error. This adds all the others, and the warnings, to the cell's messages.
import type { Counted } from '../../src/run/messages';
import { asFinding, shaderProblem } from '../../src/gpu/problems';
import type { Diagnostic } from '../../src/hlsl/reflection';
import type { Shaders } from './shaders';

function findingOf(diagnostic: Diagnostic): Counted {
  const rule = diagnostic.severity === 'error' ? 'SHADER_ERROR' : 'SHADER_WARNING';
  return { ...asFinding(shaderProblem(rule, diagnostic)), count: 1 };
}

export function bindDiagnostics(shaders: Shaders): void {
  const { live } = shaders;
  let clean = true;

  function report(): void {
    const findings = shaders.analyses.flatMap(({ diagnostics }) => diagnostics.map(findingOf));
    clean = findings.length === 0;
    live.report(findings);
  }

  // Each run, and each swap of a shader, starts with no messages. Those that still hold must not blink.
  live.on('findings', () => clean || report());
  shaders.onChange(() => {
    if (!live.rerunAsYouType) {
      live.messages.forgetShaders();
      live.emit('findings');
    }
    report();
  });
  report();
}
