type Handler<Target extends Element> = (event: PointerEvent & { currentTarget: Target }) => void;

/** Props that call `moved` where the pointer taps or drags. Give the keyboard a slider that does the same. */
export function onDrag<Target extends Element>(
  moved: Handler<Target>,
): Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp', Handler<Target>> {
  const follow: Handler<Target> = (event) => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) moved(event);
  };
  return {
    // A finger may be on its way down the page, so a press alone moves nothing.
    onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
    onPointerMove: follow,
    onPointerUp: follow,
  };
}
