/** For the libraries alone: false in a search, which shows nothing. */
declare function isWatched(): boolean;
/** For the libraries alone: runs buffered calls without watching their arguments for races. */
declare function privately(action: () => void): void;
