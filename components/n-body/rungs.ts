/** In the order of the options of the cell's `kernel` control. */
export const RUNGS = ['naive', 'tiled', 'sliced', 'paired', 'mine'];
