// Steps and frames, as the figures place them in time.

export interface Job {
  n: number;
  start: number;
  end: number;
}

export interface Queues {
  steps: Job[];
  frames: Job[];
  /** Each has the number of the job that it holds back. */
  stepWaits: Job[];
  frameWaits: Job[];
  frameTime: number;
  deadlock: boolean;
}

/** Its place in a lane that ends at `span`. */
export const placeOf = ({ start, end }: Job, span: number): { x: number; w: number } => ({
  x: start,
  w: Math.min(end, span) - start,
});
