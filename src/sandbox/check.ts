import type { Statistics } from '../d3d12/host';
import type { Finding } from '../findings/finding';
import { Execution } from '../schedule/execution';
import {
  Exploration,
  LONGEST_RUN,
  type ExploreOptions,
  type Failure,
  type StartFor,
} from '../schedule/explore';
import { decodeReplay, DEFAULT_FRAMES, encodeReplay, REPLAY_VERSION } from '../schedule/replay';
import { shorten } from '../schedule/shorten';
import { following } from '../schedule/strategies';
import { stateOf } from './actor-state';
import { coverageOf, earnedBy } from './coverage';
import { failedReport } from './failed-batch';
import { openRealm } from './open-realm';
import { isLimit, leavesUnjudged } from './problems';
import type { CheckFinding, CheckOptions, CheckProgress, CheckReport, Program } from './protocol';
import type { Realm } from './realm';
import { Run } from './run';
import { mayReadBack, type BackEnd } from './shader-output';
import { tellStory, told, type Told } from './story';
import { Transcripts } from './transcripts';
import { completeWaits } from './waits';

const DEFAULT_STEPS = 120_000;
const DEFAULT_LONG_STEPS = 40_000;
/** The share of the budget spent on finding what a data race leads to. */
const CONSEQUENCES_SHARE = 0.15;
const MAX_FINDINGS = 8;

const SKIPPED_CHOICES =
  "Calls inside parameters' defaults, static initialisers and callbacks such as sort's were not tried in other orders.";

/** `work` is what the calls of `work()` add up to. */
export type Done = Statistics & { work: number };

export interface CheckServices {
  backEnd?: BackEnd;
  onProgress?(progress: CheckProgress): void;
  /** Told what each schedule of `frames` frames did that ran to its end. */
  onEnd?(done: Done, replay: () => string): void;
}

/** The search of one compiled form of a program. */
class Search {
  skippedChoices = false;
  /** With the frames of the run that met it. */
  readonly firstSeen = new Map<string, { finding: Finding; frames: number }>();
  private readonly backEnd?: BackEnd;
  private readonly transcripts: Transcripts;
  private latest!: Run;

  constructor(
    private readonly realm: Realm,
    private readonly program: Program,
    private readonly services: CheckServices,
    private readonly racyLines: number[] = [],
  ) {
    this.transcripts = new Transcripts(realm);
    this.backEnd = mayReadBack(program) ? services.backEnd : undefined;
  }

  async run({
    onRun,
    ...options
  }: ExploreOptions): Promise<{ exploration: Exploration; findings: CheckFinding[] }> {
    try {
      const exploration = await new Exploration(this.startFor, {
        ...options,
        onRun: (execution, schedules, spent) => {
          this.collect(this.latest);
          if (this.latest.frames === options.frames) this.tellEnd(execution);
          onRun?.(execution, schedules, spent);
        },
      }).run();
      const findings: CheckFinding[] = [];
      const isDeadlock = (key: string): boolean => this.firstSeen.get(key)!.finding.rule === 'DEADLOCK';
      const deadlock = [...exploration.failures.keys()].find(isDeadlock);
      for (const [key, failure] of [...exploration.failures].filter(
        ([each], index) => index < MAX_FINDINGS || each === deadlock,
      ))
        findings.push(await this.explain(key, failure));
      for (const { waits, replay } of findings)
        if (waits) completeWaits(waits, this.realm, this.program, decodeReplay(replay)!);
      for (const { finding, frames } of this.firstSeen.values()) {
        if (finding.severity === 'warning')
          findings.push({ ...finding, replay: this.replay({ frames, schedule: [] }), story: [] });
      }
      return { exploration, findings };
    } finally {
      this.realm.dispose();
    }
  }

  private readonly startFor: StartFor = (frames) => (until) => {
    this.latest = new Run(this.transcripts, this.program, { frames, backEnd: this.backEnd });
    return new Execution(this.latest, { until });
  };

  private collect({ log, skippedChoices, frames, framesBegun }: Run): void {
    this.skippedChoices ||= skippedChoices;
    for (const [key, finding] of log.byKey) {
      if (finding.causedBy || this.firstSeen.has(key)) continue;
      this.firstSeen.set(key, { finding, frames: frames > LONGEST_RUN ? framesBegun : frames });
    }
  }

  private tellEnd(execution: Execution): void {
    const { cast, model, worked, frames, halted } = this.latest;
    if (!this.services.onEnd || halted || cast.actors.some((actor) => actor.next())) return;
    this.services.onEnd({ ...model.statistics, work: worked }, () =>
      this.replay({ frames, schedule: execution.schedule }),
    );
  }

  private replay(failure: Failure): string {
    return encodeReplay({ version: REPLAY_VERSION, racyLines: this.racyLines, ...failure });
  }

  private async explain(key: string, found: Failure): Promise<CheckFinding> {
    const { finding: seen } = this.firstSeen.get(key)!;
    // Running into a limit again would only take as long again.
    if (isLimit(seen) || this.realm.spent) return { ...seen, replay: this.replay(found), story: [] };
    const start = this.startFor(found.frames);
    const schedule = await shorten(start, found.schedule, key);
    const next = following(schedule);
    const steps: Told[] = [];
    let behind: Told[] = [];
    await start().follow((execution) => {
      const option = next(execution);
      if (!option || steps.length >= schedule.length) return option;
      steps.push(told(option));
      behind = execution.ready.filter((other) => other !== option && other.actor.kind === 'queue').map(told);
      return option;
    });
    const finding = this.latest.log.byKey.get(key) ?? seen;
    const { actors } = this.latest.cast;
    const stuck = finding.rule === 'DEADLOCK' || finding.rule === 'ENDLESS_POLL';
    return {
      ...finding,
      replay: this.replay({ ...found, schedule }),
      story: tellStory(steps, stuck ? [] : behind, finding, actors[finding.actor]?.name ?? ''),
      waits: stuck ? actors.map(stateOf) : undefined,
    };
  }
}

/** Runs a program over many schedules. The result depends on the program, the options and its shaders' output alone. */
export async function checkProgram(
  program: Program,
  {
    frames = DEFAULT_FRAMES,
    steps = DEFAULT_STEPS,
    longSteps = DEFAULT_LONG_STEPS,
    keepGoing,
  }: CheckOptions = {},
  services: CheckServices = {},
): Promise<CheckReport> {
  const { backEnd, onProgress } = services;
  const realm = await openRealm(program);
  if ('rule' in realm) return failedReport(realm);
  const search = new Search(realm, program, services);
  const { exploration, findings } = await search.run({
    frames,
    budget: steps,
    longBudget: longSteps,
    // The first edition's exercises keep their marks.
    pauseBudget: program.edition === 1 ? 0 : longSteps,
    keepGoing,
    onRun: (_, schedules, spent) =>
      onProgress?.({ schedules, spent: Math.min(spent / (steps + longSteps), 1) }),
  });

  // A data race is a fault in itself. With its accesses as choice points, a second search shows the harm.
  const races = findings.filter(({ rule }) => rule === 'DATA_RACE');
  if (races.length > 0 && !realm.spent) {
    const racyLines = [
      ...new Set(races.flatMap(({ line, related = [] }) => [line, ...related.map((other) => other.line)])),
    ];
    const second = new Search(
      (await openRealm(program, { racyLines })) as Realm,
      program,
      { backEnd },
      racyLines,
    );
    const harm = await second.run({
      frames,
      budget: steps * (keepGoing ? 1 : CONSEQUENCES_SHARE),
      keepGoing: true,
    });
    exploration.schedules += harm.exploration.schedules;
    findings.push(...harm.findings.filter(({ rule }) => !findings.some((known) => known.rule === rule)));
  }

  const fails = exploration.failures.size > 0;
  const stop = findings.find(leavesUnjudged);
  const coverage = stop ? 'sampled' : coverageOf(exploration, search.skippedChoices);
  return {
    verdict: fails ? 'fail' : stop ? 'unjudged' : 'pass',
    coverage,
    earned: stop && !fails ? 'The program cannot be judged here.' : earnedBy(exploration, coverage, frames),
    schedules: exploration.schedules,
    longRuns: exploration.longRuns,
    findings: findings.map((finding) => realm.locate(finding)),
    notes: search.skippedChoices ? [SKIPPED_CHOICES] : [],
  };
}
