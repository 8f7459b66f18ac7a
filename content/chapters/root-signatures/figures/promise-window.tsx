import { Arrow, Block, Board, Lane, Marker, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './promise-window.model';

const PROMISES = ['Static', 'Volatile'];
const EVENTS = ['Table recorded', 'List submitted', 'List finished'];
const SENTENCES = [
  'The table is not recorded yet. Both promises allow the write.',
  'The table is recorded, and the list is not yet submitted. Only volatile descriptors may change now.',
  'The GPU may be reading the slot at this moment. No flag allows the write.',
  'A fence shows that the list has finished. Both promises are over.',
];
const [LANES, PITCH] = [1.6, 1.25];

export default {
  controls: [{ name: 'moment', label: 'Write at moment', min: 1, max: 4, step: 1, value: 2 }],
  draw({ moment }, { measured, set }) {
    const now = moment - 1;
    const foot = LANES + PITCH + 1;
    return (
      <>
        <Board
          across={4}
          down={foot + 1.4}
          lanes
          glides
          description={SENTENCES[now]}
          onPoint={(x) => set('moment', x + 0.5)}
        >
          <Lane y={0} name="CPU" bare hue="cpu" />
          <Block
            key="write"
            x={now}
            y={0}
            text="writes the slot"
            brief="writes"
            hue="cpu"
            look="solid"
            round
            part="descriptor"
          />
          <Arrow from={[now + 0.5, 1]} to={[now + 0.5, LANES]} hue="cpu" />
          {measured.map((allowed, promise) => {
            const y = LANES + promise * PITCH;
            const [from, to] = [allowed.indexOf(false), allowed.lastIndexOf(false) + 1];
            const part = PROMISES[promise].toLowerCase();
            return (
              <>
                <Lane y={y} name={PROMISES[promise]} bare />
                <Block x={0} y={y} w={4} look="empty" />
                <Block x={from} y={y} w={to - from} look="idle" part={part} />
                <Block
                  x={now + 0.08}
                  y={y + 0.12}
                  w={0.84}
                  h={0.76}
                  look={allowed[now] ? 'good' : 'fault'}
                  text={allowed[now] ? 'legal' : 'error'}
                  round
                />
              </>
            );
          })}
          {EVENTS.map((text, index) => (
            <>
              <Marker x={index + 1} y={LANES} h={foot - LANES + 0.25} hue={8} />
              <Words x={index + 0.48} y={foot + 0.35} w={1.04} text={text} />
            </>
          ))}
        </Board>
        <Outcome text={SENTENCES[now]} />
      </>
    );
  },
} satisfies View<Measured>;
