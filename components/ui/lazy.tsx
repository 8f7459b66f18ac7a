import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { loadFailure, type Attempt } from './load-failure';

export type Lazy<Props> = ComponentType<Props & { fallback?: ComponentChildren }> & { load(): Promise<void> };

/** Says that something did not load, and offers to try again. Stop drawing it when an attempt works. */
export function LoadFailure({ attempt }: { attempt: Attempt }): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(attempt);
  latest.current = attempt;
  useLayoutEffect(() => parent.current!.append(loadFailure(() => latest.current())), []);
  return <div ref={parent} />;
}

/** A component whose code is fetched when it is first drawn. If that fails it says so, and can be tried again. */
export function lazy<Props extends object>(
  fetchModule: () => Promise<{ default: ComponentType<Props> }>,
): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);

  async function attempt(): Promise<boolean> {
    try {
      loaded.value = (await fetchModule()).default;
      return true;
    } catch (error) {
      console.error(error);
      loaded.value = 'failed';
      return false;
    }
  }

  function Part({ fallback, ...props }: Props & { fallback?: ComponentChildren }): VNode {
    useEffect(() => void attempt(), []);
    const View = loaded.value;
    if (View && View !== 'failed') return <View {...(props as Props)} />;
    return (
      <>
        {View && <LoadFailure attempt={attempt} />}
        {fallback}
      </>
    );
  }
  return Object.assign(Part, { load: async () => void (await attempt()) });
}
