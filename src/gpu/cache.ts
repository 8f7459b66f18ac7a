/** Remembers the most recently used values, up to a count. */
export class Cache<Value> {
  private readonly entries = new Map<string, Value>();
  private newest?: string;

  constructor(private readonly capacity: number) {}

  get(key: string, make: () => Value): Value {
    const known = this.entries.get(key);
    if (known && key === this.newest) return known;
    const value = known ?? make();
    this.entries.delete(key);
    this.entries.set(key, value);
    this.newest = key;
    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value!);
    return value;
  }
}

/** One value for each device, shared by all its players and dropped with it. */
export function perDevice<Value>(make: (device: GPUDevice) => Value): (device: GPUDevice) => Value {
  const values = new WeakMap<GPUDevice, Value>();
  return (device) => {
    if (!values.has(device)) values.set(device, make(device));
    return values.get(device)!;
  };
}

let lastKey = 0;

/** A number that names one GPU object in cache keys and is never used again. */
export function newKey(): number {
  return ++lastKey;
}
