import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { LiveCell } from './live-cell';

export const CellContext = createContext<LiveCell | undefined>(undefined);

export function useCell(): LiveCell {
  return useContext(CellContext)!;
}

/** For a part that can go while it has the focus, which would then fall back to the top of the page. */
export function usePassingPart<Type extends Element = HTMLDivElement>(): RefObject<Type | null> {
  const { home } = useCell();
  const part = useRef<Type>(null);
  useLayoutEffect(() => {
    const element = part.current!;
    return () =>
      void (element.contains(document.activeElement) && home.current?.focus({ preventScroll: true }));
  }, []);
  return part;
}
