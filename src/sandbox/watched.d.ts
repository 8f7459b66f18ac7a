/** For the libraries alone: false in a search, which shows nothing. */
declare function isWatched(): boolean;
