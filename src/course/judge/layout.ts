import type { CbufferLayout, CbufferMember } from '../../hlsl/reflection';
import { analyze } from '../../hlsl/services';
import type { CheckOf } from '../exercise/checks';
import { ANSWER_SHADER, shaderFiles } from '../exercise/programs';
import type { Exercise } from '../exercise/schema';
import { refuseErrors } from './shader-answer';
import { Failure, type Trial } from './trial';
import { failed, passed, type Outcome } from './verdict';

function layoutOf(exercise: Exercise, text: string): CbufferLayout {
  const files = { ...shaderFiles(exercise), [ANSWER_SHADER]: text };
  const { cbuffers, diagnostics } = analyze({ file: ANSWER_SHADER, files });
  refuseErrors(diagnostics);
  const layout = cbuffers.find(({ name }) => name === exercise.cbuffer);
  if (!layout) throw new Failure(failed(`There is no cbuffer called ${exercise.cbuffer}.`));
  return layout;
}

function declaration({ type, name, arrayLength }: CbufferMember): string {
  return `${type} ${name}${arrayLength ? `[${arrayLength}]` : ''}`;
}

function describePadding({ members }: CbufferLayout): string {
  const ordered = members.toSorted((a, b) => a.offset - b.offset);
  const gaps = ordered.slice(1).flatMap(({ name, offset }, index) => {
    const gap = offset - ordered[index].offset - ordered[index].size;
    return gap > 0 ? [`${gap} bytes before ${name}`] : [];
  });
  return gaps.length > 0 ? ` Padding: ${gaps.join(', ')}.` : '';
}

export function judgeLayout(
  check: CheckOf<'members' | 'size' | 'offsets'>,
  { exercise, answer }: Trial,
): Outcome {
  const layout = layoutOf(exercise, answer);
  if (check.check === 'size') {
    const moved = layout.members.find(({ offset }, index) => offset < layout.members[index - 1]?.offset);
    if (check.inOrder && moved)
      return failed(`${moved.name} lies before a member that is declared before it.`);
    const size = `${layout.name} takes ${layout.size} bytes.`;
    return layout.size <= check.atMost ? passed(size) : failed(size + describePadding(layout));
  }
  if (check.check === 'members') {
    const declared = layout.members.map(declaration);
    const lost = layoutOf(exercise, exercise.starter)
      .members.map(declaration)
      .find((member) => !declared.includes(member));
    return lost ? failed(`${layout.name} must still have the member ${lost}.`) : passed();
  }
  for (const [name, wanted] of Object.entries(check.at)) {
    const offset = layout.members.find((member) => member.name === name)?.offset;
    if (offset === undefined) return failed(`${layout.name} has no member ${name}.`);
    if (offset !== wanted)
      return failed(
        `${name} lies at byte ${offset}, and must lie at byte ${wanted}.${describePadding(layout)}`,
      );
  }
  return passed();
}
