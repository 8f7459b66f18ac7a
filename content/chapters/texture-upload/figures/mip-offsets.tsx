import { Block, Board, Lane, Words } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { PITCH_ALIGNMENT, PLACEMENT_ALIGNMENT as LINE } from '../../../../src/d3d12/footprints';
import { formatInfo } from '../../../../src/d3d12/formats';
import { grouped, levelsOf } from './parts/texture';

const [HEIGHT, MIPS, LINES, HIGH, TOP] = [5, 3, 7, 0.8, 0.6];
const format = formatInfo('R8G8B8A8_UNORM')!;

export default {
  controls: [
    {
      name: 'width',
      label: 'Width',
      min: 16,
      max: 128,
      step: 1,
      steps: true,
      value: 50,
    },
  ],
  draw({ width }, { set }) {
    const levels = levelsOf({ width, height: HEIGHT, format, mips: MIPS });
    const [{ rowSize, pitch, size }, second, last] = levels;
    const total = last.offset + last.size;
    const sentence = `Mip 0 ends at 4 × ${pitch} + ${rowSize} = ${grouped(size)}. Mip 1 starts at the next multiple of 512, which is ${grouped(second.offset)}.`;
    const lineAt = (offset: number): number => TOP + Math.floor(offset / LINE) * HIGH;
    return (
      <>
        <Board
          across={LINE}
          down={TOP + LINES * HIGH}
          lanes
          description={sentence}
          onPoint={(x) => set('width', x / format.bytes)}
        >
          {[0, PITCH_ALIGNMENT].map((x) => (
            <Words x={x} y={0} w={PITCH_ALIGNMENT} h={TOP} align="start" text={`+${x}`} />
          ))}
          {Array.from({ length: LINES }, (_, line) => line * LINE).map((offset) => (
            <>
              <Lane y={lineAt(offset)} h={HIGH} name={grouped(offset)} bare />
              {offset < total && (
                <Block
                  x={0}
                  y={lineAt(offset)}
                  w={Math.min(LINE, total - offset)}
                  h={HIGH}
                  look="idle"
                  part="padding"
                />
              )}
            </>
          ))}
          {levels.flatMap((level) =>
            Array.from({ length: level.rows }, (_, row) => {
              const offset = level.offset + row * level.pitch;
              const labelled = level.rowSize > 28;
              return (
                <Block
                  x={offset % LINE}
                  y={lineAt(offset)}
                  w={level.rowSize}
                  h={HIGH}
                  look="solid"
                  hue={level.mip + 1}
                  text={`Mip ${level.mip}, row ${row}`}
                  brief={!labelled ? '' : level.rowSize > 84 ? `Mip ${level.mip}` : level.mip}
                  part="footprint"
                />
              );
            }),
          )}
        </Board>
        <Readouts
          of={[
            { name: 'Row size', value: rowSize, hue: 1 },
            { name: 'Row pitch', value: pitch, hue: 1, part: 'row-pitch' },
            { name: 'Total bytes', value: grouped(total) },
          ]}
        />
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
