type Handler<Target extends Element> = (event: PointerEvent & { currentTarget: Target }) => void;

/** Props that call `moved` while the pointer drags from an element. Give the keyboard a slider that does the same. */
export function onDrag<Target extends Element>(
  moved: Handler<Target>,
): Record<'onPointerDown' | 'onPointerMove', Handler<Target>> {
  return {
    onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
    onPointerMove: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && moved(event),
  };
}
