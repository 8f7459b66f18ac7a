// A cell's state and its run. Every other part of the cell, and any figure, works through this.
import { makeAssets } from '../../src/cell/assets';
import {
  defaultInputs,
  programOf,
  type Cell,
  type Inputs,
  type Misuse,
  type Texts,
} from '../../src/cell/cell';
import type { Ledger } from '../../src/run/ledger';
import { Messages } from '../../src/run/messages';
import { misusesOn, textsWith } from '../../src/cell/misuse';
import { pictureFrame } from '../../src/cell/pictures';
import { Scope, type Shot } from '../../src/run/scope';
import { changesFrom } from '../../src/cell/state';
import type { Finding } from '../../src/findings/finding';
import type { Player } from '../../src/gpu/player';
import { asFinding } from '../../src/gpu/problems';
import type { Presented } from '../../src/gpu/pictures';
import type { ActorState, Asset, Batch, Program, Strategy } from '../../src/sandbox/protocol';
import { mayReadBack } from '../../src/sandbox/shader-output';
import { decodeReplay } from '../../src/schedule/replay';
import { callInWorker } from './assets';
import { CodePane } from './code-pane';
import type { CellElement } from './element';
import { showNotice, type Notice } from './notices';
import { Pacer } from './pacer';
import { Runner, type Goal } from './runner';
import type { Screen } from './screen';
import { sharedDevice } from './shared-device';
import { Stage } from './stage';

export interface CellOptions {
  texts?: Texts;
  readOnly?: string[];
  scratch?: boolean;
}

export interface Moment {
  shot: Shot;
  readonly ledger: Ledger;
}

interface Events {
  texts: void;
  inputs: void;
  /** Capabilities, the GPU's speed or the debug layer. */
  settings: void;
  start: void;
  batch: Batch;
  findings: void;
  present: Presented;
  draw: Moment;
  tab: void;
  screen: void;
  /** A click on the picture that ended no drag. */
  pick: MouseEvent;
  won: { finding: Finding; replay: string };
}

/** A program starts again once typing has paused for this long. A shader does not wait. */
const TYPING_PAUSE_MS = 300;
const REPLAY_PACE = 0.02;
const HURRIED_PACE = 2;
/** Of a longer replay, only the last frames are shown in slow motion. */
const SLOW_FRAMES = { longest: 8, last: 2 };
/** Enough for a change to reach the picture, when the cell is not playing. */
const CATCH_UP: Goal = { ms: 500, presents: 6 };
/** Enough to show most edits of a shader. */
const ONE_NEW_FRAME: Goal = { ...CATCH_UP, presents: 1, fresh: true };

export class LiveCell {
  texts: Texts;
  misuses: Misuse[];
  /** What the reader has set. */
  chosenInputs: Inputs = {};
  capabilities: Cell['capabilities'];
  gpuSpeed: number;
  debugLayer = true;
  rerunAsYouType = true;
  assets: Record<string, Asset> = {};
  strategy: Strategy = { kind: 'timed' };

  scope = new Scope();
  messages = new Messages();
  lanes: ActorState[] = [];

  readonly code: CodePane;
  readonly stage?: Stage;
  readonly runner: Runner;
  private readonly events = new EventTarget();
  private readonly life = new AbortController();
  /** The texts of the present run. */
  private running?: Texts;
  private offscreen?: Player;
  private prepared?: Promise<void>;
  private typing?: ReturnType<typeof setTimeout>;
  /** The frame at which a long replay slows down; 0 once it has. */
  private hurryUntil = 0;
  private readonly pacer = new Pacer();

  constructor(
    readonly host: CellElement,
    readonly cell: Cell,
  ) {
    this.texts = { ...textsWith(cell), ...host.options.texts };
    this.misuses = misusesOn(cell, this.texts);
    this.capabilities = cell.capabilities;
    this.gpuSpeed = cell.gpuSpeed;
    this.runner = new Runner({
      started: () => this.started(),
      batch: (batch) => this.received(batch),
      swapped: (kept) => this.swapped(kept),
    });
    this.code = new CodePane(this);
    if (cell.picture) this.stage = new Stage(this);
    host.onFrame((elapsedMs) => this.tick(elapsedMs));
  }

  /** For listeners on the window, which must go when the cell does. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  get screen(): Screen | undefined {
    return this.stage?.screen;
  }

  get inputs(): Inputs {
    const { stage } = this;
    return {
      ...(stage && { size: stage.size }),
      ...defaultInputs(this.cell, stage?.software),
      ...this.chosenInputs,
    };
  }

  get files(): Texts {
    return this.program.files!;
  }

  get program(): Program {
    return {
      ...programOf(this.cell, this.texts, this.inputs),
      assets: this.assets,
      capabilities: this.capabilities,
    };
  }

  get pace(): number {
    if (this.strategy.kind === 'timed') return this.cell.pace;
    return this.hurryUntil > 0 ? HURRIED_PACE : Math.min(this.cell.pace, REPLAY_PACE);
  }

  on<Name extends keyof Events>(
    name: Name,
    listener: (detail: Events[Name]) => void,
    signal?: AbortSignal,
  ): void {
    this.events.addEventListener(name, (event) => listener((event as CustomEvent).detail), { signal });
  }

  emit<Name extends keyof Events>(name: Name, detail?: Events[Name]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  part<Type extends HTMLElement = HTMLElement>(name: string): Type {
    return this.host.querySelector<Type>(`[data-part="${name}"]`)!;
  }

  /** Handles every button of the shell with this `data-action`. */
  action(name: string, listener: (button: HTMLElement) => void): HTMLElement[] {
    const buttons = [...this.host.querySelectorAll<HTMLElement>(`[data-action="${name}"]`)];
    for (const button of buttons) button.addEventListener('click', () => listener(button));
    return buttons;
  }

  notify(text: string, notice?: Notice): HTMLElement {
    return showNotice(this.part('notices'), text, notice);
  }

  reveal(file: string, line: number): Promise<void> {
    return this.code.reveal(file, line);
  }

  setTexts(texts: Texts, { typed = false } = {}): void {
    if (Object.keys(changesFrom(this.texts, texts)).length === 0) return;
    this.texts = { ...this.texts, ...texts };
    this.misuses = misusesOn(this.cell, this.texts);
    this.emit('texts');
    if (!this.running || (typed && !this.rerunAsYouType)) return;

    const { program } = this.cell;
    clearTimeout(this.typing);
    if (!typed) void this.run();
    else if (this.texts[program] !== this.running[program])
      this.typing = setTimeout(() => this.run(), TYPING_PAUSE_MS);
    else {
      this.running = this.texts;
      const goal = this.cell.still ? CATCH_UP : ONE_NEW_FRAME;
      this.runner.swapShaders(this.files, this.strategy.kind === 'timed' ? goal : undefined);
    }
  }

  setInputs(inputs: Inputs): void {
    this.chosenInputs = { ...this.chosenInputs, ...inputs };
    this.emit('inputs');
    if (!this.running) return;
    const restarts = this.cell.controls.some(({ input, restart }) => restart && input in inputs);
    if (restarts || this.runner.status === 'ended' || this.runner.status === 'failed') return void this.run();
    this.runner.setInputs(inputs);
    this.catchUp();
  }

  setGpuSpeed(speed: number): void {
    this.gpuSpeed = speed;
    this.emit('settings');
    if (!this.running) return;
    if (this.cell.still || this.runner.status !== 'running') void this.run();
    else this.runner.setGpuSpeed(speed);
  }

  /** Starts the program again. A replayed schedule belongs to the text that it was found for, so it ends here. */
  run(): Promise<void> {
    return this.start(this.strategy.kind === 'hand' ? { kind: 'hand', replay: '' } : { kind: 'timed' });
  }

  replay(replay: string): Promise<void> {
    return this.start({ kind: 'replay', replay });
  }

  async start(strategy: Strategy): Promise<void> {
    clearTimeout(this.typing);
    this.strategy = strategy;
    const length = strategy.kind === 'replay' ? (decodeReplay(strategy.replay)?.frames ?? 0) : 0;
    this.hurryUntil = length > SLOW_FRAMES.longest ? length - SLOW_FRAMES.last : 0;
    await Promise.all([(this.prepared ??= this.prepare()), this.stage?.open()]);
    const player = this.screen ?? (await this.offscreenPlayer());
    if (this.signal.aborted) return;
    this.running = this.texts;
    const { still, check } = this.cell;
    const frames = strategy.kind === 'hand' ? check.frames : undefined;
    this.runner.start(
      this.program,
      { strategy: this.strategy, still, frames, gpuSpeed: this.gpuSpeed },
      player,
    );
    // An early frame may be whole by luck, so a paused misuse goes on to the one that is known to show it.
    const damaged = !still && this.screen && this.misuses.some(({ changesPicture }) => changesPicture);
    this.catchUp(damaged ? pictureFrame(this.cell) : 0);
  }

  async beScheduler(replay = ''): Promise<void> {
    await (await import('./explore/scheduler')).beScheduler(this, replay);
  }

  async findRace(): Promise<void> {
    await (await import('./explore/race-finder')).findRace(this);
  }

  report(findings: Batch['findings']): void {
    if (this.messages.add(findings)) this.emit('findings');
  }

  draw(): void {
    const { shot } = this.scope;
    let ledger: Ledger | undefined;
    this.emit('draw', {
      shot,
      get ledger() {
        return (ledger ??= shot.history.ledgerAt(shot.at));
      },
    });
  }

  destroy(): void {
    clearTimeout(this.typing);
    this.life.abort();
    this.runner.stop();
    this.offscreen?.destroy();
    this.host.remove();
  }

  /** A cell with no picture still runs its shaders if the program reads their output. */
  private async offscreenPlayer(): Promise<Player | undefined> {
    const device = mayReadBack(this.texts[this.cell.program]) && (await sharedDevice());
    if (!device) return undefined;
    const { Player } = await import('../../src/gpu/player');
    if (this.offscreen?.device !== device)
      this.offscreen = new Player(device, {
        onProblem: (problem) => this.report([{ ...asFinding(problem), count: 1 }]),
      });
    return this.offscreen;
  }

  private async prepare(): Promise<void> {
    this.assets = { ...(await makeAssets(this.cell, callInWorker)), ...this.assets };
  }

  /** Brings a change to the picture of a cell that is not playing. */
  catchUp(leastPresents = 0): void {
    if (this.cell.still || this.host.paused || this.strategy.kind === 'hand')
      this.runner.advance({ ...CATCH_UP, presents: Math.max(CATCH_UP.presents, leastPresents) });
  }

  private started(): void {
    this.scope = new Scope();
    this.messages = new Messages();
    this.lanes = [];
    this.emit('start');
    this.emit('findings');
  }

  private swapped(kept: boolean): void {
    if (!kept) return void this.run();
    if (this.messages.forgetShaders()) this.emit('findings');
    if (this.strategy.kind !== 'timed') return this.catchUp();
    // The rest of the catching up waits for a pause in the typing.
    if (!this.cell.still && this.texts === this.running)
      this.typing = setTimeout(() => this.catchUp(), TYPING_PAUSE_MS);
  }

  private received(batch: Batch): void {
    const { scope, host } = this;
    scope.history.add(batch.events, batch.time);
    scope.settled = batch.status !== 'running' && batch.status !== 'reading';
    scope.update(batch.findings);
    if (scope.settled) scope.release();
    this.lanes = batch.actors;
    if (batch.events.some((event) => event.kind === 'span' && event.frame >= this.hurryUntil))
      this.hurryUntil = 0;
    if (host.dataset.status !== batch.status) host.dataset.status = batch.status;
    this.report(batch.findings);
    this.emit('batch', batch);
    if (scope.settled || !host.playing) this.draw();
  }

  private tick(elapsedMs: number): void | Promise<void> {
    const { runner, pace } = this;
    if (runner.status !== 'running' || this.strategy.kind === 'hand') return;
    const step = this.pacer.step(elapsedMs, {
      gpuBusy: this.screen?.busy ?? false,
      sandboxBusy: runner.work !== undefined,
      editing: [...this.code.editors.values()].some(({ view }) => view.hasFocus),
      software: this.stage?.software ?? false,
    });
    if (step) runner.advance(this.cell.still ? CATCH_UP : { ...step, ms: step.ms * pace });
    this.scope.play(elapsedMs, pace);
    // Painting the views takes the same GPU, so they rest with it.
    if (step || !this.pacer.sparing) return this.draw();
    // After a key's release Chromium holds back a worker's reply until the next frame, if one has been asked for.
    return runner.work;
  }
}
