// A texture's staging buffer, with each mip wrapped at its own pitch, and the same in numbers.
import type { VNode } from 'preact';
import { Area, Block, Board, Lane, Marker } from '../../../../../components/instrument/board';
import { PITCH_ALIGNMENT } from '../../../../../src/d3d12/footprints';
import { HEIGHT, LIGHTHOUSE, Texels, WIDTH } from './lighthouse';
import { grouped, levelsOf, type Level, type Texture } from './texture';

/** The rows of the board that the mips share, the least for one of them, and the gap over each. */
const [HIGH, LEAST, GAP] = [7, 0.45, 0.2];
/** More ticks than this would merge. */
const MOST_TICKS = 32;
const COLUMNS = ['Mip', 'Texels', 'Offset', 'Rows', 'Row size', 'Pitch'];
const CELL = {
  padding: '0.2rem 0 0.2rem 0.5rem',
  borderBottom: '1px solid var(--line)',
  textAlign: 'right',
  whiteSpace: 'nowrap',
};

const hueOf = ({ mip }: Level): number => (mip % 7) + 1;

export function paddingOf(texture: Texture): string {
  const levels = levelsOf(texture);
  const total = levels.at(-1)!.offset + levels.at(-1)!.size;
  const texels = levels.reduce((sum, { rows, rowSize }) => sum + rows * rowSize, 0);
  return `${grouped(total)} bytes in all: ${grouped(texels)} of texels and ${grouped(total - texels)} of padding (${Math.round(100 * (1 - texels / total))}%).`;
}

export function Footprints({ texture, url }: { texture: Texture; url?: string }): VNode {
  const levels = levelsOf(texture);
  const board = [levels[0].pitch, HIGH + 0.9] as const;
  const perByte = board[0] / (levels.at(-1)!.offset + levels.at(-1)!.size);
  const perRow = (HIGH - LEAST * levels.length) / levels.reduce((sum, { rows }) => sum + rows, 0);
  let top = 0;
  return (
    <>
      <Board
        across={board[0]}
        down={board[1]}
        lanes
        description="The rows of each mip, with the padding after them hatched."
      >
        {levels.map((level) => {
          const { mip, rows, rowSize, pitch } = level;
          const [y, h] = [top + GAP, LEAST + rows * perRow - GAP];
          const ticks = pitch / PITCH_ALIGNMENT;
          top += h + GAP;
          return (
            <>
              <Lane y={y} h={h} name={`Mip ${mip}`} hue={hueOf(level)} bare />
              {pitch > rowSize && rows > 1 && (
                <Block
                  x={rowSize}
                  y={y}
                  w={pitch - rowSize}
                  h={(h * (rows - 1)) / rows}
                  look="idle"
                  part="padding"
                />
              )}
              <Area
                x={0}
                y={y}
                w={rowSize}
                h={h}
                style={{
                  minWidth: '1px',
                  background: url && `url("${url}") 0 0 / 100% 100%`,
                }}
              >
                {!url && (
                  <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" height="100%">
                    <Texels rows={LIGHTHOUSE} />
                  </svg>
                )}
              </Area>
              {Array.from({ length: ticks > MOST_TICKS ? 0 : ticks }, (_, tick) => (
                <Marker x={(tick + 1) * PITCH_ALIGNMENT} y={y - GAP + 0.05} h={GAP - 0.05} />
              ))}
            </>
          );
        })}
        <Lane y={HIGH + 0.2} h={0.7} name="Buffer" bare />
        <Block x={0} y={HIGH + 0.2} w={board[0]} h={0.7} look="idle" />
        {levels.map((level) => (
          <Block
            x={level.offset * perByte}
            y={HIGH + 0.2}
            w={level.size * perByte}
            h={0.7}
            look="solid"
            hue={hueOf(level)}
          />
        ))}
      </Board>
      <div
        style={{ height: '7rem', marginTop: 'var(--space-3)', overflow: 'auto' }}
        tabIndex={0}
        role="group"
        aria-label="Footprints, in bytes"
      >
        <table
          style={{
            display: 'table',
            width: '100%',
            margin: 0,
            borderCollapse: 'collapse',
            fontSize: 'var(--text-xs)',
          }}
        >
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <th scope="col" style={CELL}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <tr data-hue={hueOf(level)}>
                <th scope="row" style={{ ...CELL, color: 'var(--hue)' }}>
                  {level.mip}
                </th>
                <td style={CELL}>{`${level.width} × ${level.height}`}</td>
                {[level.offset, level.rows, level.rowSize, level.pitch].map((bytes) => (
                  <td style={CELL}>{grouped(bytes)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
