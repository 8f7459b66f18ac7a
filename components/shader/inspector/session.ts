// One visit to the inspector: which pixel or thread is watched, and asking the GPU about it.
import './inspector.css';
import type { Texts } from '../../../src/cell/cell';
import { Inspector, NOTHING_RAN } from '../../../src/gpu/inspector';
import type { Player } from '../../../src/gpu/player';
import { GpuFailure } from '../../../src/gpu/problems';
import { isFlat, type Work } from '../../../src/gpu/work';
import { button, el, fill } from '../../cell/dom';
import type { LiveCell } from '../../cell/live-cell';
import { Choice } from '../choice';
import { reaches, type Shaders } from '../shaders';
import { LogView } from './log-view';
import type { Spot } from './marker';
import { PictureChoice, unloggedLocals, variableOf } from './pictures';
import { Place } from './place';

/** Two presents hold one whole frame, wherever the run stands. */
const ONE_WHOLE_FRAME = { ms: 500, presents: 2 };
/** While a cell plays, values change no faster than this. */
const PLAYING_REST_MS = 250;

export class Session {
  private readonly live: LiveCell;
  private readonly inspector: Inspector;
  private readonly life = new AbortController();
  private readonly wasPaused: boolean;
  private readonly work = new Choice<Work>('Shader', () => this.changeWork());
  private readonly place: Place;
  private readonly picture: PictureChoice;
  private readonly logView: LogView;
  private readonly panel: HTMLElement;
  /** The shader to stay with as the pixel moves. */
  private followed?: Work;
  /** The texts in which the picture's variable was last found. A log may still be of older ones. */
  private pictureTexts?: Texts;
  private wanted = false;
  private asking = false;
  private shouldReveal = true;

  constructor(
    private readonly shaders: Shaders,
    private readonly player: Player,
    private readonly closed: () => void,
  ) {
    const live = (this.live = shaders.live);
    this.inspector = new Inspector(player);
    this.picture = new PictureChoice(this.inspector, () => {
      this.pictureTexts = live.texts;
      this.logView.draw();
      this.showPlace();
    });
    this.logView = new LogView(shaders, {
      isDrawn: (reading) => {
        const variable = variableOf(reading);
        return variable && this.picture.isShown(variable);
      },
      draw: (reading) => {
        const variable = variableOf(reading)!;
        void this.picture.show(this.picture.isShown(variable) ? undefined : variable);
      },
    });
    this.place = new Place(live.part('stage'), player, {
      pointed: (spot) => this.point(spot),
      typed: () => this.ask(),
    });
    this.panel = this.createPanel();
    live.part('controls').prepend(this.panel);
    this.listen();

    this.wasPaused = live.host.paused;
    if (!live.cell.still) live.host.paused = true;
    if (live.runner.status === 'ended' || live.runner.status === 'failed') void live.run();
    else {
      live.runner.setInputs({});
      live.runner.advance(ONE_WHOLE_FRAME);
    }
  }

  point(spot: Spot): void {
    this.place.moveTo(spot);
    // Only the latest frame can be inspected, and a cell with a timeline may be showing an earlier one.
    if (this.live.scope.inThePast) {
      this.live.scope.release();
      this.live.draw();
    }
    // A row of threads has no place on the real picture.
    if (isFlat(this.followed) && !this.isPictured) this.followed = undefined;
    void this.ask();
  }

  focus(): void {
    this.place.marker.focus({ preventScroll: true });
  }

  close(): void {
    this.life.abort();
    this.inspector.close();
    this.logView.clear();
    this.panel.remove();
    this.place.marker.remove();
    delete this.live.host.dataset.values;
    this.live.host.paused &&= this.wasPaused;
    this.closed();
  }

  private get isPictured(): boolean {
    return this.followed !== undefined && this.picture.pictured?.index === this.followed.index;
  }

  private createPanel(): HTMLElement {
    const { logView, picture } = this;
    logView.summary.append('Running the shader again, with a log…');
    return el(
      'section',
      { class: 'shader-inspector', 'aria-label': 'Inspector' },
      el(
        'header',
        {},
        logView.summary,
        button('Close', () => this.close(), { class: 'button quiet', 'aria-label': 'Close the inspector' }),
      ),
      this.place.element,
      this.work.element,
      picture.choice.element,
      logView.triangle.element,
      picture.key,
      logView.stepper,
      logView.list,
    );
  }

  private listen(): void {
    const { live } = this;
    const { signal } = this.life;
    const stale = (): void => {
      live.host.dataset.values = 'stale';
    };
    live.on('present', () => this.ask(), signal);
    // A program may compute without presenting.
    live.on('batch', ({ status }) => (status === 'ended' || status === 'parked') && this.ask(), signal);
    live.on('texts', stale, signal);
    live.on('draw', () => live.scope.inThePast && stale(), signal);
    live.on('findings', () => this.ask(), signal);
    live.on('tab', () => this.followTab(), signal);
    live.on('screen', () => this.close(), signal);
    for (const part of [this.panel, this.place.marker])
      part.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  /** Another shader's tab asks about that shader. */
  private followTab(): void {
    const { live, followed } = this;
    const { active } = live.code;
    const uses = ({ file }: Work): boolean => reaches(file, active, live.files);
    const work = this.work.values.find(uses);
    if (!work || (followed && uses(followed))) return;
    this.work.choose(work);
    this.changeWork();
  }

  private changeWork(): void {
    this.followed = this.work.value;
    this.shouldReveal = true;
    if (isFlat(this.followed)) this.place.toFirstThread();
    void this.ask();
  }

  /** One question at a time. Whatever changes meanwhile gets one more. */
  private async ask(): Promise<void> {
    this.wanted = true;
    if (this.asking) return;
    this.asking = true;
    this.panel.ariaBusy = 'true';
    while (this.wanted && !this.life.signal.aborted) {
      this.wanted = false;
      // A lost device is reported by the cell.
      await this.inspect().catch((error) => error instanceof GpuFailure || reportError(error));
      if (this.live.host.playing && !this.live.cell.still)
        await new Promise((wake) => setTimeout(wake, PLAYING_REST_MS));
    }
    this.asking = false;
    this.panel.ariaBusy = 'false';
  }

  private async inspect(): Promise<void> {
    const { inspector, live, logView, picture } = this;
    await this.player.idle();
    const { texts } = live;
    const { spot } = this.place;
    const all = inspector.work();
    const { width = 0, height = 0 } = this.player.latest ?? {};
    const errors = live.messages.list(true).filter(({ finding }) => finding.severity === 'error');
    if (errors.some(({ finding }) => finding.fatal || finding.rule === 'SHADER_ERROR'))
      return fill(logView.summary, 'The values will be back when the error is put right.');
    if (all.length === 0 || this.life.signal.aborted) return;
    const draws = await inspector.drawsAt(spot[0] * width, spot[1] * height);
    const work = this.choose([...draws, ...all.filter(({ op }) => op === 'dispatch').reverse()]);
    const at = this.showPlace();
    await inspector.focusOn(work, at[2]);
    const inspection = work ? await inspector.values(work, at) : NOTHING_RAN;
    if (this.life.signal.aborted || live.texts !== texts) return;

    if (!live.scope.inThePast) delete live.host.dataset.values;
    logView.show(inspection);
    this.showPlace();
    const { log } = logView;
    picture.offer(
      log,
      this.shaders.tabs.flatMap((file) => unloggedLocals(file, this.shaders.analysis(file).locals, log)),
    );
    if (texts !== this.pictureTexts) picture.follow();
    if (this.shouldReveal && work) await this.reveal(work);
  }

  /** The shader that was followed, or else the one that the reader is looking at, or one that they can edit. */
  private choose(candidates: Work[]): Work | undefined {
    const { followed, live, shaders } = this;
    const { files } = live;
    const uses = (work: Work, tab: string): boolean => reaches(work.file, tab, files);
    const onPicture = candidates.filter((work) => !isFlat(work));
    const work =
      candidates.find(({ index, entry }) => index === followed?.index && entry === followed.entry) ??
      candidates.find(({ file, entry }) => file === followed?.file && entry === followed.entry) ??
      [live.code.active, ...shaders.tabs].flatMap((tab) => onPicture.filter((work) => uses(work, tab)))[0] ??
      onPicture[0] ??
      candidates[0];
    const groups = { draw: 'Draws at this pixel, the last first', dispatch: 'Dispatches' };
    this.work.offer(
      candidates.map((value) => {
        const alike = candidates.filter(({ entry, line }) => entry === value.entry && line === value.line);
        const number = alike.length > 1 ? ` (${alike.indexOf(value) + 1} of ${alike.length})` : '';
        return {
          value,
          group: groups[value.op],
          label: `${value.entry} in ${value.file}${number}, from line ${value.line}`,
        };
      }),
    );
    this.work.element.hidden = candidates.length < 2;
    if (work) this.work.choose(work);
    return (this.followed = work);
  }

  private showPlace(): number[] {
    return this.place.show(this.followed, this.isPictured);
  }

  /** Brings the values into view: in the editor if their file has a tab, and otherwise in the list. */
  private async reveal({ file }: Work): Promise<void> {
    const { live, logView, shaders } = this;
    const { log } = logView;
    if (log.length === 0) return;
    this.shouldReveal = false;
    const first = [live.code.active, file, ...shaders.tabs]
      .filter((tab) => shaders.tabs.includes(tab))
      .map((tab) => log.find((value) => value.file === tab))
      .find(Boolean);
    if (!first) return void (logView.list.open = true);
    await live.code.fold(false);
    await live.code.select(first.file);
    const editor = live.code.editors.get(first.file)!;
    editor.scrollTo(editor.view.state.doc.line(first.line).from);
  }
}
