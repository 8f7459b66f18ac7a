/** For the libraries alone: how many rings of the stock scene this run has use for. */
declare function ringsWanted(): number;
/** For the libraries alone: runs buffered calls without watching their arguments for races. */
declare function privately(action: () => void): void;
/** For the libraries alone: names an object that is not the reader's concern, and keeps it out of the views. */
declare function backstage(object: object, name: string): void;
