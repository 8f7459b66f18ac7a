import { formatInfo } from '../../../../src/d3d12/formats';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import { Drawing, Label } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { HEIGHT, LIGHTHOUSE, Texels, WIDTH } from './parts/lighthouse';
import { levelsOf } from './parts/texture';

const [TEXEL, TOP, GAP] = [9, 22, 30];
const [WIDE, HIGH] = [WIDTH * TEXEL, HEIGHT * TEXEL];
/** Its texels are so large that a few of them fill a pitch. */
const format = formatInfo('R32G32B32A32_FLOAT')!;

export default {
  controls: [
    {
      name: 'byRow',
      label: 'Copy',
      options: ['In one piece', 'Row by row'],
      value: 0,
    },
    {
      name: 'width',
      label: 'Width',
      min: 12,
      max: WIDTH,
      step: 1,
      steps: true,
      value: 15,
    },
  ],
  draw({ byRow, width }) {
    const [{ pitch, rowSize }] = levelsOf({
      width,
      height: HEIGHT,
      format,
      mips: 1,
    });
    const stride = pitch / format.bytes;
    const written = LIGHTHOUSE.map((row) => row.slice(0, width).padEnd(byRow ? stride : width)).join('');
    const buffer = LIGHTHOUSE.map((_, row) => written.slice(row * stride, (row + 1) * stride));
    const spare = stride - width;
    const sentence =
      spare === 0
        ? 'A row fills the pitch exactly. There is no padding, so both ways of copying give the same bytes.'
        : byRow
          ? 'Each row starts at a multiple of the pitch. The GPU skips only padding.'
          : `The GPU skips ${spare} ${spare > 1 ? 'texels' : 'texel'} of the picture after every row, so each row moves further left.`;
    const right = 2 + WIDE + GAP;
    return (
      <>
        <Drawing
          class="diagram"
          style={{ maxWidth: '26rem' }}
          extent={[2 * WIDE + GAP + 4, TOP + HIGH + 20]}
          description={sentence}
        >
          <Label at={[2 + WIDE / 2, TOP - 9]}>Staging buffer</Label>
          <rect class="ground" x={2} y={TOP} width={WIDE} height={HIGH} />
          <g transform={`translate(2 ${TOP}) scale(${TEXEL})`} data-part="staging-buffer">
            <Texels rows={buffer} />
          </g>
          {spare > 0 && (
            <g data-part="padding">
              <rect
                x={2 + width * TEXEL}
                y={TOP}
                width={spare * TEXEL}
                height={HIGH}
                fill="var(--surface)"
                fill-opacity={0.55}
                stroke="var(--ink)"
                stroke-dasharray="3 2"
              />
              <Label at={[2 + WIDE - (spare * TEXEL) / 2, TOP + HIGH + 14]}>skipped</Label>
            </g>
          )}
          {LIGHTHOUSE.map((_, row) => {
            const start = row * (byRow ? stride : width);
            return (
              <circle
                cx={2 + ((start % stride) + 0.5) * TEXEL}
                cy={TOP + (Math.floor(start / stride) + 0.5) * TEXEL}
                r={2.4}
                fill="white"
                stroke="black"
              />
            );
          })}
          <path class="ray" d={`M${WIDE + 9} ${TOP + HIGH / 2}h16m-5 -4l5 4l-5 4`} />
          <Label at={[right + (width * TEXEL) / 2, TOP - 9]}>Texture</Label>
          <rect class="ground" x={right} y={TOP} width={width * TEXEL} height={HIGH} />
          <g transform={`translate(${right} ${TOP}) scale(${TEXEL})`}>
            <Texels rows={buffer.map((row) => row.slice(0, width))} />
          </g>
        </Drawing>
        <Readouts
          of={[
            { name: 'Row size', value: `${rowSize} bytes` },
            { name: 'Row pitch', value: `${pitch} bytes`, part: 'row-pitch' },
            { name: 'Padding', value: `${pitch - rowSize} bytes`, part: 'padding' },
          ]}
        />
        <Outcome text={sentence} tone={byRow ? 'good' : spare > 0 ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
