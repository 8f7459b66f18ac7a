// The small example that the figures share.

/** The threads in a group, and the bodies in a tile. The kernels have 128. */
export const GROUP = 4;

/** Bodies have letters, so that numbers are left for threads. */
export const nameOf = (body: number): string => String.fromCharCode(65 + body);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
