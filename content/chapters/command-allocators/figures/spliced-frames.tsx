import { Board, Lane, Marker, Slots } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, pathOf, type Point } from '../../../../components/instrument/shapes';
import { stepper, type View } from '../../../../components/instrument/view';

/** The same seven pillars, in the order in which each frame records them. */
const RECORDINGS = [[...'ABCDEFG'], [...'EAGCFBD']];
const [PILLARS] = RECORDINGS;
const names = new Intl.ListFormat('en-GB');

function around([x, y]: Point, radius: number, sixths: number): Point {
  const angle = (sixths * Math.PI) / 3;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

function describe(intact: number, twice: string[], missing: string[]): string {
  if (intact === 0)
    return 'The GPU runs frame 2 in place of frame 1. The picture is whole, and a frame early.';
  if (missing.length === 0) return 'The GPU stays ahead, and runs frame 1 as it was recorded. That is luck.';
  return `${names.format(twice)} ${twice.length === 1 ? 'is' : 'are'} drawn twice, and ${names.format(missing)} not at all.`;
}

export default {
  controls: [stepper('intact', 'Slots read in time', [0, 7], 4)],
  draw({ intact }, { set }) {
    const draws = PILLARS.map((_, slot) => {
      const hue = slot < intact ? 1 : 2;
      return { hue, text: RECORDINGS[hue - 1][slot] };
    });
    const drawn = (times: number): string[] =>
      PILLARS.filter((name) => draws.filter(({ text }) => text === name).length === times);
    const missing = drawn(0);
    const text = describe(intact, drawn(2), missing);
    return (
      <>
        <div class="columns">
          <Board across={7} down={4.3} lanes description={text} onPoint={(x) => set('intact', x)}>
            {RECORDINGS.map((recording, index) => (
              <>
                <Lane y={0.7 + 1.1 * index} name={`Frame ${index + 1}`} hue={index + 1} bare />
                <Slots
                  x={0}
                  y={0.7 + 1.1 * index}
                  slots={recording.map((name, slot) => ({
                    text: name,
                    ...(draws[slot].hue === index + 1 ? { hue: index + 1 } : { look: 'empty' }),
                  }))}
                />
              </>
            ))}
            <Lane y={3.3} name="GPU runs" part="execution" bare />
            <Slots x={0} y={3.3} slots={draws.map((draw) => ({ ...draw, look: 'solid' }))} part="execution" />
            <Marker x={intact} text="CPU passes GPU" part="collision" />
          </Board>
          <Drawing extent={[300, 150]} description={`The picture. ${text}`} class="diagram">
            {PILLARS.map((name, index) => {
              const centre = around([150, 75], index === 0 ? 0 : 52, index + 3);
              const corners = [0, 1, 2, 3, 4, 5, 6].map((corner) => around(centre, 27, corner + 0.5));
              const hue = draws.findLast((draw) => draw.text === name)?.hue;
              return (
                <g data-hue={hue}>
                  <path class={hue ? 'solid' : 'guide'} d={pathOf(corners)} />
                  <Label at={[centre[0], centre[1] + 4]} look={hue ? 'handle' : undefined}>
                    {name}
                  </Label>
                </g>
              );
            })}
          </Drawing>
        </div>
        <Outcome text={text} tone={missing.length > 0 ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
