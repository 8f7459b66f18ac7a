import type { VNode } from 'preact';
import { Drawing, Label } from '../../../../../components/instrument/shapes';

export const PLACES = [
  { text: 'left', hue: 3 },
  { text: 'middle', hue: 4 },
  { text: 'right', hue: 6 },
];

/** The picture so far. `drawn` holds an index of `PLACES` for each triangle. */
export function Screen({ drawn }: { drawn: number[] }): VNode {
  const names = drawn.map((place) => PLACES[place].text).join(', ');
  return (
    <Drawing
      extent={[240, 96]}
      description={names ? `The picture has triangles here: ${names}.` : 'The picture is empty.'}
      widest={15}
    >
      <rect class="seat" x={1} y={1} width={238} height={94} rx={8} />
      {names === '' && <Label at={[120, 52]}>Nothing is drawn yet</Label>}
      {PLACES.map(({ hue }, place) => {
        const [x, times] = [50 + 70 * place, drawn.filter((each) => each === place).length];
        return (
          times > 0 && (
            <g data-hue={hue}>
              <path class="solid" d={`M${x} 22l29 52h-58z`} />
              {times > 1 && (
                <Label at={[x, 64]} look="handle">
                  ×{times}
                </Label>
              )}
            </g>
          )
        );
      })}
    </Drawing>
  );
}
