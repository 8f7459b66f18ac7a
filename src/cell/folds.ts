// Which of a cell's parts are out of sight until the reader asks for them.
import { signal } from '@preact/signals';
import type { Cell, ViewName } from './cell';

export type Fold = 'code' | 'picture' | ViewName;

export class Folds {
  /** Those that the cell opens without. */
  readonly all: Fold[];
  private readonly folded;

  /** A cell that has no paragraph to be about shows its picture and all its views. */
  constructor({ show, picture, views }: Cell, inProse = false) {
    this.all = [
      ...(show.code === false ? (['code'] as const) : []),
      ...(inProse && picture && show.picture === false ? (['picture'] as const) : []),
      ...views.filter((view) => inProse && show.views && !show.views.includes(view)),
    ];
    this.folded = signal(this.all);
  }

  shows(part: Fold): boolean {
    return !this.folded.value.includes(part);
  }

  show(part: Fold, shown = true): void {
    const folded = this.folded.peek();
    if (folded.includes(part) === shown)
      this.folded.value = shown ? folded.filter((other) => other !== part) : [...folded, part];
  }
}
