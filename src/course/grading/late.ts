// Lateness is worked out afresh each time, so a changed deadline or a new extension leaves no old penalty behind.
import * as z from 'zod';

export const latePolicySchema = z.object({
  /** Of the raw score, for each day or part of one. */
  percentPerDay: z.number().min(0).max(100),
  capPercent: z.number().min(0).max(100),
  graceMinutes: z.number().min(0),
});

export type LatePolicy = z.infer<typeof latePolicySchema>;

export const NO_PENALTY: LatePolicy = { percentPerDay: 0, capPercent: 100, graceMinutes: 0 };

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** What the LMS says about a submission. Canvas gives only the flag, and Moodle only the time. */
export interface Arrival {
  flaggedLate: boolean;
  time?: string;
}

/** A flag alone counts as one day. */
export function daysLate(
  arrival: Arrival,
  due: string | undefined,
  extensionDays: number,
  policy: LatePolicy,
): number {
  if (!arrival.time || !due) return arrival.flaggedLate && extensionDays === 0 ? 1 : 0;
  const overdue = Date.parse(arrival.time) - Date.parse(due) - extensionDays * DAY_MS;
  return Math.max(0, Math.ceil((overdue - policy.graceMinutes * MINUTE_MS) / DAY_MS));
}

export function penaltyShare(days: number, { percentPerDay, capPercent }: LatePolicy): number {
  return Math.min(days * percentPerDay, capPercent) / 100;
}
