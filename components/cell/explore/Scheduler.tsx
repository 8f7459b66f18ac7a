// "Be the scheduler": the reader chooses who moves next, and wins by breaking the program.
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Finding } from '../../../src/findings/finding';
import type { ActorState, Batch } from '../../../src/sandbox/protocol';
import { decodeReplay, encodeReplay } from '../../../src/schedule/replay';
import { counted } from '../../../src/text/counted';
import { Button } from '../../ui/widgets';
import { useCell } from '../context';
import { LineLink, RuleLink } from '../parts/Messages';
import { Panel } from './Panel';
import { Waits } from './Waits';

interface Position {
  actors: ActorState[];
  status?: Batch['status'];
  replay: string;
  fault?: Finding;
}

function situation({ status, blocked, next }: ActorState): string {
  if (blocked) return `Blocked: waits for ${blocked.reason}.`;
  if (next) return `Next it ${next.label}.`;
  return status === 'ended' ? 'Has ended.' : 'Has nothing to do.';
}

function Card({ actor, over }: { actor: ActorState; over: boolean }): VNode {
  const { runner } = useCell().driver;
  const { id, kind, name, status, next } = actor;
  const ready = !over && status === 'ready';
  // Neither a constant nor an object that is named after its variable has anything to tell.
  const variables = Object.entries(actor.variables ?? {}).filter(
    ([name, value]) => name !== value && !/^[A-Z][A-Z_]+$/.test(name),
  );
  return (
    <div class="explore-actor" data-status={status}>
      <p>
        <span class="label">{kind === 'queue' ? 'GPU' : 'CPU'}</span>
        <b>{name}</b>
        <Button
          class="primary"
          aria-label={`Step ${name}`}
          aria-disabled={!ready}
          onClick={() => ready && runner.choose(id)}
        >
          Step
        </Button>
      </p>
      <div>
        <p>
          {situation(actor)} {next && <LineLink line={next.line} />}
        </p>
        {variables.length > 0 && (
          <ul class="explore-variables">
            {variables.map(([name, value]) => (
              <li>
                {name} = {value}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

function statusOf({ actors, status, replay, fault }: Position): ComponentChildren {
  const steps = counted(decodeReplay(replay)?.schedule.length ?? 0, 'step');
  if (actors.length === 0) return status && 'The program does not run. See its message.';
  if (!fault)
    return status === 'ended'
      ? `The program got through ${steps} unharmed. Undo, or start over.`
      : `Choose who moves next, and break the program. ${steps} so far.`;
  return (
    <>
      <span class="badge good">You broke it</span> in {steps}: <RuleLink finding={fault} />
    </>
  );
}

export function Scheduler(): VNode {
  const live = useCell();
  const { state, driver } = live;
  const now = {
    actors: state.lanes.value,
    status: state.status.value,
    replay: state.replay.value,
    fault: state.errors[0],
  };
  // The cards stay between two runs, so that the focus stays on the button that was pressed.
  const shown = useRef<Position>({ actors: [], replay: '' });
  if (state.kind.value === 'hand' && !state.starting.value && now.status !== 'reading') shown.current = now;
  const { actors, status, replay, fault } = shown.current;
  const played = decodeReplay(replay);
  const undo = (): unknown =>
    played?.schedule.length &&
    driver.start({
      kind: 'hand',
      replay: encodeReplay({ ...played, schedule: played.schedule.slice(0, -1) }),
    });
  const tools = (
    <>
      <Button aria-disabled={!played?.schedule.length} onClick={undo}>
        Undo
      </Button>
      <Button onClick={() => live.beScheduler()}>Start over</Button>
    </>
  );
  return (
    <Panel title="Be the scheduler" status={statusOf(shown.current)} tools={tools}>
      <div class="explore-actors">
        {actors.map((actor) => (
          <Card key={actor.id} actor={actor} over={status === 'failed'} />
        ))}
      </div>
      {fault?.rule === 'DEADLOCK' && <Waits actors={actors} />}
    </Panel>
  );
}
