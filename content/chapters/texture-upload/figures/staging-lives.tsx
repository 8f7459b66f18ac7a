import { Arrow, Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [ACROSS, RECORDED, SUBMITTED, COPY] = [20, 4, 11, 3.5];
/** An idle GPU takes the list before the call returns. */
const QUEUED = 5;
const [CPU, BUFFER, GPU] = [0.7, 2, 3.7];

export default {
  controls: [
    {
      name: 'when',
      label: 'Release after',
      options: ['Recording', 'Submitting', 'The fence'],
      value: 1,
    },
    { name: 'busy', label: 'GPU is busy', min: 0, max: 15, step: 0.5, value: 12 },
  ],
  draw({ when, busy }, { set }) {
    const copies = Math.max(QUEUED, busy);
    const copied = copies + COPY;
    const released = [RECORDED, SUBMITTED, Math.max(SUBMITTED, copied)][when];
    const lost = released < copied;
    const sentence =
      when === 2
        ? 'The CPU waits until the copy is over. The buffer lives long enough, however busy the GPU is.'
        : lost
          ? 'The buffer is gone before the copy has finished. The GPU reads memory that is no longer yours.'
          : 'The GPU had little else to do, and finished the copy in time. That is only luck.';
    return (
      <>
        <Board across={ACROSS} down={GPU + 1} lanes description={sentence} onPoint={(x) => set('busy', x)}>
          <Lane y={CPU} name="CPU" part="cpu" />
          <Block x={0} y={CPU} w={RECORDED} hue="cpu" look="solid" text="Record" part="recording" />
          <Block
            x={RECORDED}
            y={CPU}
            w={SUBMITTED - RECORDED}
            hue="cpu"
            look="solid"
            text="Submit"
            part="submission"
          />
          {released > SUBMITTED && (
            <Block
              x={SUBMITTED}
              y={CPU}
              w={released - SUBMITTED}
              look="idle"
              text="waits"
              brief=""
              part="stall"
            />
          )}
          <Lane y={BUFFER} name="Buffer" part="staging-buffer" />
          <Block x={0} y={BUFFER} w={released} hue={3} text="exists" part="staging-buffer" />
          <Lane y={GPU} name="GPU" part="gpu" />
          {busy > 0 && <Block x={0} y={GPU} w={busy} hue={8} text="Earlier work" brief="" />}
          <Block x={copies} y={GPU} w={COPY} hue="gpu" look={lost ? 'fault' : 'solid'} text="Copy" />
          {[0.1, 0.5, 0.9].map((share) => {
            const x = copies + share * COPY;
            return (
              <Arrow from={[x, BUFFER + 1]} to={[x, GPU]} hue={3} look={x > released ? 'fault' : undefined} />
            );
          })}
          <Marker x={released} h={BUFFER + 1} text="Release" />
        </Board>
        <Outcome text={sentence} tone={when === 2 ? 'good' : lost ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
