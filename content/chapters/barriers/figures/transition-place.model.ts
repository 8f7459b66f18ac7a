import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

/** For each place of the transition, the passes that find `sign` in a wrong state. */
export type Measured = number[][];

const BARRIER = '  list.ResourceBarrier([Transition(sign, RENDER_TARGET, READABLE)]);\n';
/** The first line of each pass, and the line after the last. */
const PLACES = [
  '  drawSign();',
  '  drawWall();',
  '  bindForCompute(list);',
  '  list.SetPipelineState(blurRows);',
  '  list.SetPipelineState(blurColumns);',
  '  drawLight();',
  '  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);',
];
/** How a message names each pass's use of the sign. */
const USES = { 'a render target': 0, 'compute shader': 2, 'pixel shader': 5 };

export default async function measure(): Promise<Measured> {
  const cell = loadCell('transitions');
  const without = cell.tabs[cell.program].replace(BARRIER, '');
  const runs = PLACES.map(async (place) => {
    const texts = { [cell.program]: without.replace(place, BARRIER + place) };
    const { messages } = await runCell(cell, 1, { texts });
    return Object.entries(USES)
      .filter(([use]) => messages.some(({ finding }) => finding.message.includes(use)))
      .map(([, pass]) => pass);
  });
  return Promise.all(runs);
}
