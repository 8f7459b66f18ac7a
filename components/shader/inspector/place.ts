// Which pixel or thread is watched: a cross on the picture and fields for its place, kept in step.
import type { Player } from '../../../src/gpu/player';
import { gridOf, isFlat, type Work } from '../../../src/gpu/work';
import { el } from '../../cell/dom';
import { createMarker, type Spot } from './marker';

interface PlaceListener {
  pointed(spot: Spot): void;
  /** Another thread of a row was typed. */
  typed(): void;
}

export class Place {
  readonly element: HTMLElement;
  readonly marker: HTMLElement;
  spot: Spot = [0.5, 0.5];
  private work?: Work;
  private readonly name = el('span');
  private readonly fields = ['x', 'y', 'z'].map((axis) =>
    el('input', { type: 'number', min: 0, value: 0, 'aria-label': axis }),
  );

  constructor(
    stage: HTMLElement,
    private readonly player: Player,
    private readonly listener: PlaceListener,
  ) {
    const group = { class: 'shader-place', role: 'group', 'aria-label': 'Pixel or thread' };
    this.element = el('div', group, this.name, ...this.fields);
    this.element.addEventListener('change', () => this.readFields());
    this.marker = createMarker(stage, {
      to: listener.pointed,
      by: (steps) =>
        listener.pointed(this.spot.map((share, axis) => share + steps[axis] / this.grid[axis]) as Spot),
    });
  }

  get grid(): number[] {
    const { width = 1, height = 1 } = this.player.latest ?? {};
    return gridOf(this.work, [width, height]);
  }

  moveTo(spot: Spot): void {
    this.setSpot(spot);
    if (!isFlat(this.work)) return;
    const [column, row] = this.underCross;
    this.fields[0].valueAsNumber = row * this.grid[0] + column;
  }

  toFirstThread(): void {
    for (const field of this.fields) field.value = '0';
  }

  /** Gives the pixel, or the thread's ID. A row of threads has a cross only while it `isPictured`. */
  show(work: Work | undefined, isPictured: boolean): number[] {
    this.work = work;
    const { grid, underCross } = this;
    const flat = isFlat(work);
    const limits = work?.threads ?? [...grid, 1];
    this.name.textContent = work?.threads ? 'Thread' : 'Pixel';
    this.marker.hidden = flat && !isPictured;
    const at = this.fields.map((field, axis) => {
      field.max = String(limits[axis] - 1);
      field.hidden = axis > 0 && limits[axis] === 1;
      const wanted = flat || axis === 2 ? field.valueAsNumber || 0 : underCross[axis];
      const value = Math.min(wanted, limits[axis] - 1);
      // The reader may be half-way through typing another.
      if (field !== document.activeElement) field.valueAsNumber = value;
      return value;
    });
    if (flat && isPictured) this.setSpot(this.centreOf([at[0] % grid[0], Math.floor(at[0] / grid[0])]));
    return at;
  }

  private get underCross(): number[] {
    return this.grid.map((side, axis) => Math.floor(this.spot[axis] * side));
  }

  private centreOf(place: number[]): Spot {
    return this.grid.map((side, axis) => (place[axis] + 0.5) / side) as Spot;
  }

  private setSpot(spot: Spot): void {
    this.spot = spot.map((share) => Math.min(0.9999, Math.max(0, share))) as Spot;
    [this.marker.style.left, this.marker.style.top] = this.spot.map((share) => `${100 * share}%`);
  }

  private readFields(): void {
    const place = this.fields.map(
      (field) =>
        (field.valueAsNumber = Math.min(
          Number(field.max),
          Math.max(0, Math.floor(field.valueAsNumber || 0)),
        )),
    );
    if (isFlat(this.work)) this.listener.typed();
    else this.listener.pointed(this.centreOf(place));
  }
}
