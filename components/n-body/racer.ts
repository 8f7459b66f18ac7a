// Runs the race for a cell. What it says is derived from the cell as it is now.
import { batch, computed, signal } from '@preact/signals';
import { reflect } from '../../src/hlsl/reflect';
import { grouped, kernelsFor, type Kernel } from '../../src/n-body/kernels';
import { trial } from '../../src/n-body/race';
import {
  standingsOf,
  stillHolds,
  verdictOf,
  winningInputs,
  type Conditions,
  type Race,
} from '../../src/n-body/standings';
import type { LiveCell } from '../cell/live-cell';
import { until } from '../ui/signals';
import { fittingCount, onEachDevice, whilePaused } from './adapter';

const MOST_BODIES_AT_FIRST = 65_536;

function readersKernel({ files, bodiesPerGroup }: Conditions): Kernel {
  const { reflection } = reflect({ file: 'mine.hlsl', files, entry: 'CSMain', stage: 'cs' });
  return grouped('mine', reflection?.threads?.[0] ?? 1, bodiesPerGroup);
}

export class Racer {
  readonly racing = signal(false);
  private readonly race = signal<Race | undefined>(undefined);
  private readonly failure = signal<{ message: string; under: Conditions } | undefined>(undefined);

  readonly now = computed((): Conditions => {
    const { screen, files, inputs, store } = this.live;
    // The cell gets the race's count only at the end, since a restart would disturb the timings.
    const coming = this.racing.value && !('bodies' in store.setup.inputs) && this.race.value?.under.count;
    const count = coming || (inputs.bodies as number);
    return { device: screen?.device, files, count, bodiesPerGroup: inputs.bodiesPerGroup as number };
  });
  readonly standings = computed(() => standingsOf(this.race.value, this.now.value));
  readonly canStart = computed(() => Boolean(this.now.value.device) && !this.racing.value);

  readonly verdict = computed(() => {
    const [now, failure] = [this.now.value, this.failure.value];
    if (!now.device) return undefined;
    if (this.racing.value) return 'Checking the forces of each kernel, and timing it…';
    if (failure && stillHolds(failure.under, now)) return failure.message;
    if (!this.race.value) return 'These kernels have not been raced yet.';
    return verdictOf(this.standings.value, now.count, this.live.inputs);
  });

  constructor(private readonly live: LiveCell) {}

  /** Waits to be seen, as a cell that only nears the screen would race against the one that is on it. */
  startByItself(): void {
    const { live } = this;
    const seen = signal(live.host!.visible);
    live.host!.onChange(() => (seen.value = live.host!.visible));
    onEachDevice(live, () => until(() => seen.value && !this.racing.value).then(() => this.start()));
  }

  /** Only a race that the reader has asked for overrules their choice of kernel. */
  async start({ asked = false } = {}): Promise<void> {
    if (!this.canStart.value) return;
    const { live } = this;
    batch(() => {
      this.race.value = this.failure.value = undefined;
      this.racing.value = true;
    });
    const before = this.now.value;
    await whilePaused(live, () => this.run(before.device!)).catch(({ message }: Error) => {
      this.race.value = undefined;
      this.failure.value = { message, under: before };
    });
    batch(() => {
      const winning = winningInputs(this.standings.value) ?? {};
      const race = this.race.value;
      const bodies = race && !('bodies' in live.store.setup.inputs) && { bodies: race.under.count };
      if (race?.under.device === live.screen?.device)
        live.driver.fitted.value = { ...live.driver.fitted.value, ...winning, ...bodies };
      const others = Object.entries(live.store.setup.inputs).filter(([name]) => !(name in winning));
      if (asked) live.store.change({ inputs: Object.fromEntries(others) });
      this.racing.value = false;
    });
  }

  private async run(device: GPUDevice): Promise<void> {
    const count = await fittingCount(this.live, device, MOST_BODIES_AT_FIRST);
    const under = { ...this.now.value, device, count };
    const entrants = [...kernelsFor(device), readersKernel(under)];
    let race: Race = (this.race.value = { under, entrants, results: [] });
    for (const kernel of entrants) {
      const result = await trial(device, kernel, under.files, count);
      race = this.race.value = { ...race, results: [...race.results, result] };
    }
  }
}
