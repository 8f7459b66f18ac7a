import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fixOf } from '../../../src/findings/fixes';
import type { CheckFinding } from '../../../src/sandbox/protocol';
import { counted } from '../../../src/text/counted';
import { Button, Prose } from '../../ui/widgets';
import { useCell } from '../context';
import { LineLink, RuleLink } from '../parts/Messages';
import { Panel } from './Panel';
import { Search } from './search';
import { Waits } from './Waits';

const BADGES = { pass: ['good', 'Nothing found'], fail: ['fault', 'Fails'], unjudged: ['', 'Not judged'] };
const ENDINGS = { cancelled: 'Cancelled.', outdated: 'The program has changed since this search.' };

export function ReplayButtons({ replay }: { replay: string }): VNode {
  const live = useCell();
  const play = (): void => {
    live.paused = false;
    void live.replay(replay);
  };
  const share = (): unknown =>
    live.fetching(async () => (await import('../tools/sharing')).share(live, replay));
  return (
    <>
      <Button onClick={play}>Replay</Button>
      <Button onClick={() => live.beScheduler(replay)}>Take over by hand</Button>
      {!live.options.scratch && <Button onClick={share}>Link to this schedule</Button>}
    </>
  );
}

function Story({ finding }: { finding: CheckFinding }): VNode {
  const { story, waits, replay, message, severity, line, file } = finding;
  return (
    <div class="cell-message" data-severity={severity}>
      <p class="cell-message-head">
        <RuleLink finding={finding} />
        <LineLink line={line} file={file} />
      </p>
      {story.length > 0 ? (
        <ol class="explore-story">
          {story.map(({ text, line, file }) => (
            <li>
              <Prose text={text} /> <LineLink line={line} file={file} />
            </li>
          ))}
        </ol>
      ) : (
        <p>
          <Prose text={message} />
        </p>
      )}
      {waits?.some(({ blocked }) => blocked) && <Waits actors={waits} />}
      <p class="cell-aside">
        <b>Fix: </b>
        <Prose text={fixOf(finding)} />
      </p>
      {story.length > 0 && (
        <p class="explore-tools">
          <ReplayButtons replay={replay} />
        </p>
      )}
    </div>
  );
}

/** Each new `request` is searched afresh. */
export function RaceFinder({ request }: { request: object }): VNode {
  const live = useCell();
  const search = useMemo(() => new Search(live), [request]);
  useLayoutEffect(() => search.start(), [search]);
  const [outcome, progress] = [search.outcome.value, search.progress.value];
  const report = typeof outcome === 'object' ? outcome : undefined;
  const status = report ? (
    <>
      <span class={`badge ${BADGES[report.verdict][0]}`}>{BADGES[report.verdict][1]}</span> {report.earned}
    </>
  ) : (
    (ENDINGS[outcome as keyof typeof ENDINGS] ?? 'Trying the orders of threads and queues…')
  );
  const tools = (
    <>
      {!outcome && <span class="cell-aside">{progress && counted(progress.schedules, 'schedule')}</span>}
      {!outcome && <progress aria-label="Search" value={progress?.spent} />}
      <Button onClick={() => (outcome ? live.explore({ kind: 'race' }) : search.end('cancelled'))}>
        {outcome ? 'Search again' : 'Cancel'}
      </Button>
    </>
  );
  return (
    <Panel title="Find a race" status={status} tools={tools}>
      {report?.findings.map((finding) => (
        <Story finding={finding} />
      ))}
      {report?.notes.map((note) => (
        <p class="cell-aside">{note}</p>
      ))}
      {report?.adapter && <p class="cell-aside">Its shaders ran on {report.adapter}.</p>}
    </Panel>
  );
}
