import type { VNode } from 'preact';
import {
  Arrow,
  Block,
  Board,
  Bracket,
  Slots,
  Words,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './barrier-jobs.model';
import { USES, type Use } from './parts/uses';

const STAGES = {
  RENDER_TARGET: 'Target',
  DEPTH_STENCIL: 'Depth',
  PIXEL_SHADING: 'Pixel',
  COMPUTE_SHADING: 'Compute',
  COPY: 'Copy',
};
const FIELDS = ['sync', 'access', 'layout'] as const;
const JOBS = ['wait', 'flush', 'rewrite'];
const WRITES = /RENDER_TARGET|WRITE|UNORDERED|DEST/;
const options = USES.map(({ name }) => name);

/** The stages, and the three fields of one side of the barrier. */
function Side({ use, stages, fields }: { use: Use; stages: number; fields: number }): VNode {
  const stage = Object.keys(STAGES).indexOf(use.sync);
  const slots = Object.values(STAGES).map((text, index): Content => ({
    text,
    hue: index === stage ? 2 : undefined,
    look: index === stage ? 'solid' : 'empty',
  }));
  const [atStage, atField] = [stage * 3 + 1.5, 2.5];
  return (
    <>
      <Slots x={0} y={stages} w={15} h={0.8} slots={slots} />
      {stage >= 0 &&
        (stages < fields ? (
          <Arrow from={[atStage, stages + 0.8]} to={[atField, fields]} hue={2} />
        ) : (
          <Arrow from={[atField, fields + 1.4]} to={[atStage, stages]} hue={2} />
        ))}
      {FIELDS.map((field, index) => (
        <Block
          x={index * 5}
          y={fields}
          w={5}
          h={1.4}
          hue={index + 2}
          // A long name may break after an underscore.
          text={`\`${use[field].replaceAll('_', '_\u200b')}\``}
          note={field}
        />
      ))}
    </>
  );
}

export default {
  controls: [
    { name: 'from', label: 'Before', options, value: 0 },
    { name: 'to', label: 'After', options, value: 3 },
  ],
  draw({ from, to }, { measured }) {
    const [before, after] = [USES[from], USES[to]];
    const lists = measured[from][to];
    const needed = lists !== null && (from !== to || before.state === 'UNORDERED_ACCESS');
    const does = [before.sync !== 'NONE', WRITES.test(before.access), before.layout !== after.layout].map(
      (job) => job && needed,
    );
    const jobs = JOBS.filter((_, index) => does[index]).join(', ') || 'none';
    const sentence = !lists
      ? 'No texture allows both uses. A depth buffer cannot also be a render target or a UAV.'
      : !needed
        ? 'The state stays as it is, so there is no transition. Choose two different uses.'
        : `In legacy form, a ${from === to ? 'UAV barrier' : 'transition'}. In enhanced form, a texture barrier. Its jobs: ${jobs}.`;
    return (
      <>
        <Board across={15} down={8.9} description={`From ${before.state} to ${after.state}. ${sentence}`}>
          <Bracket
            x={0}
            y={0}
            w={15}
            over
            text={`Legacy state before: \`${before.state}\``}
            part="resource-state"
          />
          <Side use={before} stages={0.85} fields={2.5} />
          {JOBS.map((job, index) =>
            does[index] ? (
              <>
                <Arrow from={[index * 5 + 1.7, 3.9]} to={[index * 5 + 1.7, 5]} hue={index + 2} />
                <Words x={index * 5 + 2.1} y={3.95} w={2.9} align="start" hue={index + 2} text={job} />
              </>
            ) : (
              <Words x={index * 5} y={3.95} w={5} text={`no ${job}`} />
            ),
          )}
          <Side use={after} stages={7.25} fields={5} />
          <Bracket
            x={0}
            y={8.1}
            w={15}
            text={`Legacy state after: \`${after.state}\``}
            part="resource-state"
          />
        </Board>
        <Readouts
          of={['Queues, if legacy', 'Queues, if enhanced'].map((name, kind) => ({
            name,
            value: needed ? lists[kind].replace('direct, compute, copy', 'all three') : '–',
          }))}
        />
        <Outcome text={sentence} tone={lists ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
