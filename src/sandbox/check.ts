import { counted } from '../hlsl/counted';
import type { Finding } from '../d3d12/findings';
import type { ActorId } from '../schedule/clock';
import { Execution } from '../schedule/execution';
import { explore, type Exploration, type ExploreOptions } from '../schedule/explore';
import { encodeReplay } from '../schedule/replay';
import { shorten } from '../schedule/shorten';
import { following } from '../schedule/strategies';
import { stateOf } from './actor-state';
import { failedReport } from './failed-batch';
import { openRealm } from './open-realm';
import { isLimit } from './problems';
import type { CheckFinding, CheckOptions, CheckProgress, CheckReport, Program } from './protocol';
import { Realm } from './realm';
import { Run } from './run';
import { tellStory, told, type Told } from './story';

/** More than the frames that any of the book's programs keeps in flight. */
export const DEFAULT_FRAMES = 5;
const DEFAULT_STEPS = 120_000;
/** The share of the budget spent on finding what a data race leads to. */
const CONSEQUENCES_SHARE = 0.15;
const MAX_FINDINGS = 8;

const NOTES = {
  'skipped choices':
    'Calls inside constructors, accessors and sort callbacks were not tried in other orders.',
  'zeros read back': 'Shader output that the program reads back is checked for order, and reads as zeros.',
};

/** The search of one compiled form of a program. */
class Search {
  readonly notes = new Set<string>();
  readonly firstSeen = new Map<string, Finding>();
  private latest?: Run;

  constructor(
    private readonly realm: Realm,
    private readonly program: Program,
    private readonly frames: number,
    private readonly racyLines: number[] = [],
  ) {}

  readonly start = (): Execution<Run> => {
    this.latest = new Run(this.realm, this.program, { frames: this.frames });
    return new Execution(this.latest);
  };

  run({ onProgress, ...options }: ExploreOptions): { exploration: Exploration; findings: CheckFinding[] } {
    try {
      const exploration = explore(this.start, {
        ...options,
        onProgress: (schedules, spent) => {
          this.collect(this.latest!);
          onProgress?.(schedules, spent);
        },
      });
      const failures = [...exploration.failures].slice(0, MAX_FINDINGS);
      const findings = failures.map(([key, schedule]) => this.explain(key, schedule));
      const warnings = [...this.firstSeen.values()].filter(({ severity }) => severity === 'warning');
      findings.push(...warnings.map((warning) => ({ ...warning, replay: this.replay([]), story: [] })));
      return { exploration, findings };
    } finally {
      this.realm.dispose();
    }
  }

  private collect({ log, notes }: Run): void {
    for (const note of notes) this.notes.add(NOTES[note]);
    for (const [key, finding] of log.byKey) {
      if (!finding.causedBy && !this.firstSeen.has(key)) this.firstSeen.set(key, finding);
    }
  }

  private replay(schedule: ActorId[]): string {
    return encodeReplay({ frames: this.frames, racyLines: this.racyLines, schedule });
  }

  private explain(key: string, found: ActorId[]): CheckFinding {
    const seen = this.firstSeen.get(key)!;
    // Running into a limit again would only take as long again.
    if ([...this.firstSeen.values()].some(isLimit)) return { ...seen, replay: this.replay(found), story: [] };
    const schedule = shorten(this.start, found, key);
    const next = following(schedule);
    const steps: Told[] = [];
    let behind: Told[] = [];
    const { world } = this.start().follow((execution) => {
      const option = next(execution);
      if (!option) return undefined;
      steps.push(told(option));
      behind = execution.enabled
        .filter((other) => other !== option && other.actor.kind === 'queue')
        .map(told);
      return option;
    });
    const finding = world.log.byKey.get(key) ?? seen;
    const { actors } = world.cast;
    const stuck = finding.rule === 'DEADLOCK' || finding.rule === 'ENDLESS_POLL';
    return {
      ...finding,
      replay: this.replay(schedule),
      story: tellStory(steps, stuck ? [] : behind, finding, actors[finding.actor]?.name ?? ''),
      waits: stuck ? actors.map(stateOf) : undefined,
    };
  }
}

function coverageOf(
  { complete, restricted, bound, schedules, failures }: Exploration,
  frames: number,
  skipped: boolean,
): Pick<CheckReport, 'coverage' | 'earned'> {
  const tried = counted(schedules, 'schedule');
  const length = counted(frames, 'frame');
  const coverage =
    complete && !restricted && !skipped ? 'exhaustive' : complete || bound >= 0 ? 'bounded' : 'sampled';
  if (failures.size > 0) return { coverage, earned: `Found within ${tried}.` };
  const interruptions =
    ['no interruption', 'one interruption at most'][bound] ?? `up to ${bound} interruptions`;
  const earned =
    coverage === 'exhaustive'
      ? `Passes every schedule of ${length} (${schedules === 1 ? 'one covers' : `${tried} cover`} them all).`
      : complete
        ? `Passes every schedule of ${length} in which no thread spins or starves for long (${tried}).`
        : coverage === 'bounded'
          ? `Passes every schedule of ${length} with ${interruptions}, and others besides (${tried}).`
          : `Nothing found in ${tried} of ${length}. There are too many to try them all.`;
  return { coverage, earned };
}

/** Runs a program over many schedules. The result depends on the program and the options alone. */
export async function checkProgram(
  program: Program,
  { frames = DEFAULT_FRAMES, steps = DEFAULT_STEPS, keepGoing }: CheckOptions = {},
  onProgress?: (progress: CheckProgress) => void,
): Promise<CheckReport> {
  const realm = await openRealm(program.source);
  if (!(realm instanceof Realm)) return failedReport(realm);
  const search = new Search(realm, program, frames);
  const { exploration, findings } = search.run({
    budget: steps,
    keepGoing,
    onProgress: (schedules, spent) => onProgress?.({ schedules, spent: Math.min(spent / steps, 1) }),
  });

  // A data race is a fault in itself. With its accesses as choice points, a second search shows the harm.
  const races = findings.filter(({ rule }) => rule === 'DATA_RACE');
  if (races.length > 0 && !findings.some(isLimit)) {
    const racyLines = [
      ...new Set(races.flatMap(({ line, related = [] }) => [line, ...related.map((other) => other.line)])),
    ];
    const second = new Search(
      (await openRealm(program.source, { racyLines })) as Realm,
      program,
      frames,
      racyLines,
    );
    const harm = second.run({ budget: steps * (keepGoing ? 1 : CONSEQUENCES_SHARE), keepGoing: true });
    exploration.schedules += harm.exploration.schedules;
    findings.push(...harm.findings.filter(({ rule }) => !findings.some((known) => known.rule === rule)));
  }

  return {
    verdict: exploration.failures.size > 0 ? 'fail' : 'pass',
    ...coverageOf(exploration, frames, search.notes.has(NOTES['skipped choices'])),
    schedules: exploration.schedules,
    findings,
    notes: [...search.notes],
  };
}
