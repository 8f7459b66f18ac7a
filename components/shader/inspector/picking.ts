// The ways into the inspector, which is fetched when one is taken.
import { button } from '../../cell/dom';
import type { Shaders } from '../shaders';
import { spotOf, type Spot } from './marker';
import type { Session } from './session';

export function bindPicking(shaders: Shaders): void {
  const { live } = shaders;
  let session: Session | undefined;
  const toggle = button('Inspect', () => (session ? session.close() : pick([0.5, 0.5], true)), {
    class: 'button quiet',
    'aria-pressed': 'false',
    title: 'See every value that a pixel or a thread computes',
  });
  live.part('actions').prepend(toggle);

  function closed(): void {
    session = undefined;
    toggle.ariaPressed = 'false';
    if (document.activeElement === document.body) toggle.focus({ preventScroll: true });
  }

  async function pick(spot: Spot, focus = false): Promise<void> {
    const { Session } = await import('./session');
    if (!live.screen) {
      live.notify('The inspector runs the shader on the GPU, so it needs WebGPU.', { topic: 'inspector' });
      return;
    }
    session ??= new Session(shaders, live.screen, closed);
    toggle.ariaPressed = 'true';
    session.point(spot);
    if (focus) session.focus();
  }

  live.on('pick', (click) => pick(spotOf(live.part('stage'), click)));
}
