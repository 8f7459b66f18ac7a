import { keepEarlyClicks } from './early-clicks';
import { onDemand } from './load-failure';
import { isPaused, onPauseChange } from './motion';

export type Mount = (host: LazyElement) => void | Promise<void>;
/** One that gives a promise gets no more frames until it resolves. */
type FrameListener = (elapsedMs: number) => void | Promise<void>;

/** How far from the screen an element starts to load. */
const NEAR = '60% 0px';
/** After a stall, animation carries on from where it was and does not leap. */
const LONGEST_FRAME_MS = 100;

/** The life of every cell and figure: it loads near the screen, and moves only while seen and not paused. */
export abstract class LazyElement extends HTMLElement {
  #untilReady = new AbortController();
  #notice?: HTMLElement;
  #connection?: AbortController;
  #onScreen = false;
  #paused = isPaused();
  #changeListeners = new Set<() => void>();
  #frameListeners = new Set<FrameListener>();
  #frameRequest = 0;
  #lastFrame?: number;

  #attempt = onDemand(
    () => this.importMount(),
    async ({ default: mount }) => {
      delete this.dataset.state;
      await mount(this);
      this.#untilReady.abort();
      this.dataset.state = 'ready';
    },
    (notice) => {
      this.dataset.state = 'failed';
      // Outside, since the children may be Preact's, or inert.
      this.before((this.#notice = notice));
    },
  );

  constructor() {
    super();
    keepEarlyClicks(this, this.#attempt, this.#untilReady.signal);
  }

  protected abstract importMount(): Promise<{ default: Mount }>;

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  /** This element's own pause. The header's switch overwrites it. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#changed();
  }

  get playing(): boolean {
    return this.visible && !this.#paused;
  }

  /** Returns a function that stops listening, as `onFrame` does. */
  onChange(listener: () => void): () => void {
    this.#changeListeners.add(listener);
    return () => void this.#changeListeners.delete(listener);
  }

  onFrame(listener: FrameListener): () => void {
    this.#frameListeners.add(listener);
    this.#requestFrame();
    return () => void this.#frameListeners.delete(listener);
  }

  /** Resolves when `data-state` is `ready` or `failed`. After a failure, a call tries again. */
  async load(): Promise<void> {
    await this.#attempt();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const watch = (rootMargin: string, listener: (inside: boolean) => void): void => {
      const observer = new IntersectionObserver((entries) => listener(entries.at(-1)!.isIntersecting), {
        rootMargin,
      });
      observer.observe(this);
      signal.addEventListener('abort', () => observer.disconnect());
    };
    watch(NEAR, (near) => near && this.load());
    watch('0px', (onScreen) => this.#setOnScreen(onScreen));
    document.addEventListener('visibilitychange', () => this.#changed(), { signal });
    onPauseChange(() => (this.paused = isPaused()), { signal });
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#notice?.remove();
    this.#setOnScreen(false);
  }

  #setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.#changed();
  }

  #changed(): void {
    this.#lastFrame = undefined;
    this.#requestFrame();
    for (const listener of [...this.#changeListeners]) listener();
  }

  #requestFrame(): void {
    cancelAnimationFrame(this.#frameRequest);
    if (!this.playing || this.#frameListeners.size === 0) return;
    this.#frameRequest = requestAnimationFrame(async (now) => {
      const elapsedMs = Math.min(now - (this.#lastFrame ?? now), LONGEST_FRAME_MS);
      this.#lastFrame = now;
      await Promise.all([...this.#frameListeners].map((listener) => listener(elapsedMs)));
      this.#requestFrame();
    });
  }
}

/** Defines an element whose code, a module with a default `Mount`, is fetched when it nears the screen. */
export function defineLazy(tag: string, importMount: () => Promise<{ default: Mount }>): void {
  customElements.define(
    tag,
    class extends LazyElement {
      protected importMount = importMount;
    },
  );
}
