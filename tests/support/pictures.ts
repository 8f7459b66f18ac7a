/** The share of pixels in which some channel differs by more than `tolerance` of 255. */
export function changedShare(a: ArrayLike<number>, b: ArrayLike<number>, tolerance = 12) {
  if (a.length !== b.length) return 1;
  let changed = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > tolerance)) changed++;
  }
  return changed / (a.length / 4);
}
