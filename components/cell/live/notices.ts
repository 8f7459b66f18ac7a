// Short messages at the foot of a cell. Each says what makes it true, and goes when that no longer holds.
import { effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export interface Notice {
  /** A notice replaces the last one on its topic. */
  topic: string;
  text: string;
  /** Read reactively. */
  holds(): boolean;
  /** Choosing one closes the notice. */
  actions?: Record<string, () => void>;
  content?: ComponentChildren;
  /** Its first action takes the focus, as the control that led to it is gone. */
  takesFocus?: boolean;
}

export class Notices {
  readonly shown = signal<Notice[]>([]);
  private readonly watches = new Map<string, () => void>();

  show(notice: Notice): void {
    this.close(notice.topic);
    if (!notice.holds()) return;
    this.shown.value = [...this.shown.peek(), notice];
    this.watches.set(
      notice.topic,
      effect(() => void (notice.holds() || this.close(notice.topic))),
    );
  }

  close(topic: string): void {
    if (!this.watches.has(topic)) return;
    this.watches.get(topic)!();
    this.watches.delete(topic);
    this.shown.value = this.shown.peek().filter((notice) => notice.topic !== topic);
  }
}
