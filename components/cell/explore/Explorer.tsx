import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useCell } from '../context';
import type { Exploring } from '../live-cell';
import { Panel } from './Panel';
import { RaceFinder, ReplayButtons } from './RaceFinder';
import { Scheduler } from './Scheduler';

function SharedSchedule({ replay }: { replay: string }): VNode {
  const live = useCell();
  const playing = live.driver.strategy.value.kind === 'replay';
  useEffect(() => void (playing || live.explore()), [playing]);
  return (
    <Panel
      title="A shared schedule"
      status="Threads and queues take their turns in the order that the link holds."
      tools={<ReplayButtons replay={replay} />}
    />
  );
}

export default function Explorer({ exploring }: { exploring: Exploring }): VNode {
  if (exploring.kind === 'link') return <SharedSchedule replay={exploring.replay} />;
  return exploring.kind === 'race' ? <RaceFinder request={exploring} /> : <Scheduler />;
}
