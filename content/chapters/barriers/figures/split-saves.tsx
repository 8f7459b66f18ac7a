import type { VNode } from 'preact';
import { Block, Board, Bracket, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [TUBES, TRANSITION, SHRINK, LONGEST_WALL] = [4, 5, 4, 6];

function Passes({ y, wall, begins }: { y: number; wall: number; begins: number }): VNode {
  const drawn = TUBES + wall;
  const ready = Math.max(drawn, begins + TRANSITION);
  return (
    <>
      <Block x={0} y={y} w={TUBES} hue={7} text="Tubes" />
      {wall > 0 && <Block x={TUBES} y={y} w={wall} hue={8} text="Wall" brief="" />}
      {ready > drawn && <Block x={drawn} y={y} w={ready - drawn} look="idle" text="idle" brief="" />}
      <Block x={ready} y={y} w={SHRINK} hue={1} text="Shrink" />
      <Block
        x={begins}
        y={y + 1}
        w={TRANSITION}
        h={0.7}
        look="solid"
        hue={4}
        text="transition"
        part="transition"
      />
    </>
  );
}

export default {
  controls: [
    {
      name: 'wall',
      label: 'Wall’s time',
      min: 0,
      max: LONGEST_WALL,
      step: 0.5,
      value: 3.5,
    },
  ],
  draw({ wall }, { set }) {
    const saved = Math.min(wall, TRANSITION);
    const end = TUBES + wall + TRANSITION + SHRINK;
    const sentence =
      saved === 0
        ? 'There is no other work between the write and the read, so splitting saves nothing.'
        : saved < TRANSITION
          ? 'Part of the split transition happens while the wall is drawn. The GPU is idle for the rest.'
          : 'All of the split transition happens while the wall is drawn. The GPU is never idle.';
    return (
      <>
        <Board
          across={TUBES + LONGEST_WALL + TRANSITION + SHRINK}
          down={5}
          lanes
          description={sentence}
          onPoint={(x) => set('wall', x - TUBES)}
        >
          <Lane y={0} name="One barrier" />
          <Passes y={0} wall={wall} begins={TUBES + wall} />
          <Lane y={2.6} name="Split barrier" part="split-barrier" />
          <Passes y={2.6} wall={wall} begins={TUBES} />
          <Marker x={TUBES} y={2.6} text="begin" below part="split-barrier" />
          <Marker x={TUBES + wall} y={1.95} h={1.65} text="end" part="split-barrier" />
          {saved >= 2 && <Bracket x={end - saved} y={3.6} w={saved} text="saved" hue={3} />}
        </Board>
        <Outcome text={sentence} tone={saved === TRANSITION ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
