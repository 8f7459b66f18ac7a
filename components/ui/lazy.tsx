import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from './widgets';

export type Lazy<Props> = ComponentType<Props & { fallback?: ComponentChildren }> & { load(): Promise<void> };

/** A component whose code is fetched when it is first drawn. If that fails it says so, and can be tried again. */
export function lazy<Props extends object>(
  fetchModule: () => Promise<{ default: ComponentType<Props> }>,
): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  const load = (): Promise<void> =>
    fetchModule().then(
      (module) => void (loaded.value = module.default),
      () => void (loaded.value = 'failed'),
    );

  function Part({ fallback, ...props }: Props & { fallback?: ComponentChildren }): VNode {
    useEffect(() => void load(), []);
    const View = loaded.value;
    if (!View) return <>{fallback}</>;
    if (View !== 'failed') return <View {...(props as Props)} />;
    return (
      <p class="load-failure" role="alert">
        This part could not be loaded. <Button onClick={load}>Try again</Button>
      </p>
    );
  }
  return Object.assign(Part, { load });
}
