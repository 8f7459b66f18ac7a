import { loadCell } from '../../../../src/cell/load';
import type { GraphicsPipeline } from '../../../../src/d3d12/trace';
import { traceCell } from '../../../../src/site/cell-run';

/** Without the change of pipeline, and with it: the state of the first three draws. */
export type Measured = Record<'shader' | 'depth' | 'blend' | 'mesh' | 'texture', string>[][];

async function statesOf(misuses: string[]): Promise<Measured[0]> {
  const { trace } = await traceCell(loadCell('baked-state'), { misuses });
  const resources = trace.filter((each) => each.op === 'createBuffer' || each.op === 'createTexture');
  const pipelines = trace.filter((each) => each.op === 'createPipeline');
  const nameOf = (wanted: number): string => resources.find(({ id }) => id === wanted)!.name;
  // A table stays set, though the trace lists it only for a shader that reads it.
  let texture = '';
  return trace
    .filter((each) => each.op === 'draw')
    .slice(0, 3)
    .map(({ pipeline, vertexBuffers, bindings }) => {
      const { ps, depth, targets } = pipelines.find(({ id }) => id === pipeline)!
        .pipeline as GraphicsPipeline;
      for (const { bound } of bindings) if (bound.kind === 'texture') texture = nameOf(bound.texture);
      return {
        shader: `\`${ps!.entry}\``,
        depth: depth!.write ? 'test and write' : 'test only',
        blend: targets[0].blend ? 'on' : 'off',
        mesh: nameOf(vertexBuffers[0]!.buffer),
        texture,
      };
    });
}

export default function measure(): Promise<Measured> {
  return Promise.all([['no-switch'], []].map(statesOf));
}
