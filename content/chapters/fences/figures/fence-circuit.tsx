import { Arrow, Block, Board, Region, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

/** The value that the queue waits for. */
const WANTED = 2;
const [LEFT, RIGHT] = [2.2, 9.8];

export default {
  controls: [
    stepper('value', 'CPU signals', [0, 4], 3),
    { name: 'swapped', label: 'The CPU waits before it signals', value: 0 },
  ],
  draw({ value, swapped }) {
    const ready = swapped ? 0 : value;
    const open = ready >= WANTED;
    const passed = open ? undefined : 'dashed';

    let text = `${ready} is at least ${WANTED}, so the queue goes on. It draws, signals, and wakes the CPU.`;
    if (!open)
      text = `${ready} is less than ${WANTED}, so the queue stays at its wait. Nothing will wake the CPU.`;
    if (swapped) text = 'The CPU sleeps before it can signal. Each processor waits for the other, for ever.';
    return (
      <>
        <Board across={12} down={7.5} description={text}>
          <Region x={0} y={0} w={12} h={2.2} title="The GPU’s queue" hue="gpu" />
          <Block
            x={0.4}
            y={0.8}
            w={3.6}
            h={1.2}
            round
            look={open ? 'wash' : 'fault'}
            text="`queue.Wait`"
            note={`waits for ${WANTED}`}
            part="gpu-wait"
          />
          <Block
            x={4.2}
            y={0.8}
            w={3.4}
            h={1.2}
            look={open ? 'solid' : 'empty'}
            hue="gpu"
            text="The frame"
            part="execution"
          />
          <Block
            x={7.8}
            y={0.8}
            w={3.8}
            h={1.2}
            round
            look={open ? 'wash' : 'empty'}
            text="`queue.Signal`"
            note="sets 1"
            part="gpu-signal signal"
          />

          <Arrow from={[LEFT, 3.2]} to={[LEFT, 2]} look={passed} part="gpu-wait" />
          <Arrow from={[RIGHT, 2]} to={[RIGHT, 3.2]} look={passed} part="gpu-signal" />
          <Block
            x={LEFT - 1.7}
            y={3.2}
            w={3.4}
            h={1.1}
            round
            look="solid"
            text={`\`ready\`: ${ready}`}
            part="fence"
          />
          <Block
            x={RIGHT - 1.7}
            y={3.2}
            w={3.4}
            h={1.1}
            round
            look="solid"
            text={`\`drawn\`: ${Number(open)}`}
            part="fence"
          />
          <Words
            x={4}
            y={3.2}
            w={4}
            h={1.1}
            text={open ? 'two fences' : 'deadlock'}
            fault={!open}
            part="deadlock"
          />
          <Arrow
            from={[LEFT, 5.5]}
            to={[LEFT, 4.3]}
            look={swapped ? 'dashed' : undefined}
            part="cpu-signal"
          />
          <Arrow from={[RIGHT, 4.3]} to={[RIGHT, 5.5]} look={passed} part="cpu-wait" />

          <Region x={0} y={5.3} w={12} h={2.2} title="" hue="cpu" />
          <Block
            x={0.4}
            y={5.5}
            w={4}
            h={1.2}
            round
            look={swapped ? 'empty' : 'wash'}
            text="`ready.Signal`"
            note={`sets ${value}`}
            part="cpu-signal signal"
          />
          <Block
            x={4.6}
            y={5.5}
            w={7}
            h={1.2}
            round
            look={open ? 'wash' : 'fault'}
            text="`SetEventOnCompletion`"
            note="waits for 1"
            part="cpu-wait"
          />
          <Words
            x={0.4}
            y={6.7}
            w={11}
            h={0.75}
            align="start"
            text={`The CPU’s thread ${swapped ? 'waits, and then signals' : 'signals, and then waits'}`}
            hue="cpu"
          />
        </Board>
        <Outcome text={text} tone={open ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
