/** For the libraries alone: how many rings of the stock scene this run has use for. */
declare function ringsWanted(): number;
/** For the libraries alone: runs buffered calls without watching their arguments for races. */
declare function privately(action: () => void): void;
