// The buffer's bytes, each mip wrapped at its own pitch, and the same in numbers.
import type { VNode } from 'preact';
import { PITCH_ALIGNMENT } from '../../src/d3d12/footprints';
import { grouped, levelsOf, type Level, type Texture } from './texture';

/** More lines than this would merge into a smear. */
const MOST_LINES = 32;

const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;
const hueOf = ({ mip }: Level): number => (mip % 7) + 1;

function Block({ level, widestPitch }: { level: Level; widestPitch: number }): VNode {
  const { mip, pitch, rows, rowSize } = level;
  const units = pitch / PITCH_ALIGNMENT;
  const style = {
    width: percent(pitch / widestPitch),
    '--texels': percent(rowSize / pitch),
    '--row': percent(1 / rows),
    '--rules': rows <= MOST_LINES ? rows : 1,
    '--units': units <= MOST_LINES ? units : 1,
  };
  return (
    <div class="level" data-hue={hueOf(level)} style={`flex-grow: ${rows}`}>
      <b>{mip}</b>
      <div>
        <div class="bytes" style={style}>
          <div class="texels" />
          <div class="padding" />
        </div>
      </div>
    </div>
  );
}

export function Layout({ texture }: { texture: Texture }): VNode {
  const levels = levelsOf(texture);
  const last = levels.at(-1)!;
  const total = last.offset + last.size;
  const texels = levels.reduce((sum, { rows, rowSize }) => sum + rows * rowSize, 0);
  return (
    <>
      <div class="rows" role="img" aria-label="The rows of each mip, with the padding after them hatched.">
        {levels.map((level) => (
          <Block level={level} widestPitch={levels[0].pitch} />
        ))}
      </div>
      <div class="numbers" tabIndex={0} role="group" aria-label="Footprints, in bytes">
        <table>
          <thead>
            <tr>
              {['Mip', 'Texels', 'Offset', 'Rows', 'Row size', 'Pitch'].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <tr data-hue={hueOf(level)}>
                <th scope="row">{level.mip}</th>
                <td>{`${level.width} × ${level.height}`}</td>
                {[level.offset, level.rows, level.rowSize, level.pitch].map((bytes) => (
                  <td>{grouped(bytes)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="whole" aria-hidden="true">
        {levels.map((level) => (
          <span
            data-hue={hueOf(level)}
            style={{ left: percent(level.offset / total), width: percent(level.size / total) }}
          />
        ))}
      </div>
      <p class="total">
        <strong>{grouped(total)} bytes</strong> in all: {grouped(texels)} of texels and{' '}
        {grouped(total - texels)} of padding ({Math.round(100 * (1 - texels / total))}%).
      </p>
    </>
  );
}
