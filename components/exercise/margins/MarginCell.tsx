import type { VNode } from 'preact';
import scratchProgram from '../../../content/scratch.ts?raw';
import sceneShader from '../../../shaders/scene.hlsl?raw';
import { defineCell } from '../../../src/cell/cell';
import type { Margin } from '../../../src/course/margins';
import ScratchCell from '../../cell/ScratchCell';

const [PROGRAM, SHADER] = ['scratch.ts', 'scene.hlsl'];

const cell = defineCell({
  id: 'scratch',
  title: 'Scratch cell',
  tabs: { [PROGRAM]: scratchProgram, [SHADER]: sceneShader },
  picture: 'What your program draws.',
  views: ['timeline'],
  explore: 'offer',
});

export default function MarginCell({
  margin,
  onEdit,
}: {
  margin: Margin;
  onEdit(changes: Partial<Margin>): void;
}): VNode {
  return (
    <ScratchCell
      cell={cell}
      texts={{ [PROGRAM]: margin.text, [SHADER]: margin.shader ?? sceneShader }}
      onTexts={({ [PROGRAM]: text, [SHADER]: shader }) =>
        onEdit({ text, shader: shader === sceneShader ? undefined : shader })
      }
    />
  );
}
