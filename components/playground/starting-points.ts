/** The cells `start-NAME` of content/playground, in the order that the page offers them. */
const NAMES = ['pixel-shader', 'triangle', 'lit-mesh', 'compute', 'sprites', 'frame-loop', 'threads', 'cpp'];

export const STARTING_POINTS = NAMES.map((name, index) => ({
  id: `start-${name}`,
  /** Under /playground/. The first has that page itself. */
  slug: index === 0 ? undefined : name,
}));
