// Finds data races in the log that guest/accesses.ts keeps, by the threads' vector clocks.
import { AccessMap, type Conflict } from '../d3d12/resources/access-map';
import type { Moment } from '../d3d12/runtime';
import { code, type Problem } from '../findings/finding';
import type { Actor } from '../schedule/actor';
import { ACCESS_WORDS, MEMORY, REUSED } from './mailbox';
import type { Run } from './run';

/** Elements are kept in pages, so that the order in which a large array is written does not matter. */
const PAGE = 4096;
/** A live run never ends. It forgets an object once so many others have been accessed since. */
const PLACES_REMEMBERED = 20_000;

interface Access extends Moment {
  /** Twice the site, plus one for a write. */
  number: number;
}

type Pages = AccessMap<Access>[];

export class Races {
  private places = new Map<number, Pages>();
  private older = this.places;
  private readonly reported = new Set<number>();

  constructor(private readonly run: Run) {}

  judge(log: Float64Array, thread: Actor): void {
    const { id: actor, clock, time, frame } = thread;
    for (let at = 0; at < log.length; at += ACCESS_WORDS) {
      const [number, place, from, to] = [log[at], log[at + 1], log[at + 2], log[at + 3]];
      const { line } = this.run.realm.site(Math.floor(number / 2));
      // Every clock covers a tick of 0.
      const access = {
        actor,
        tick: place === REUSED ? 0 : clock[actor],
        line,
        time,
        frame,
        serial: 0,
        number,
      };
      const pages = this.pagesOf(place === REUSED ? MEMORY : place);
      const size = place < 0 ? PAGE : to;
      for (let page = Math.floor(from / size); page * size < to; page++) {
        const [start, end] = [Math.max(from, page * size), Math.min(to, (page + 1) * size)];
        const conflict = (pages[page] ??= new AccessMap()).note(start, end, number % 2 === 1, access, clock);
        if (conflict && place !== REUSED) this.report(access, conflict, thread);
      }
    }
  }

  private pagesOf(place: number): Pages {
    let pages = this.places.get(place);
    if (pages) return pages;
    pages = this.older.get(place) ?? [];
    if (this.run.timed && this.places.size >= PLACES_REMEMBERED)
      [this.older, this.places] = [this.places, new Map()];
    this.places.set(place, pages);
    return pages;
  }

  private report(access: Access, { access: earlier, wrote }: Conflict<Access>, thread: Actor): void {
    if (this.reported.has(access.number)) return;
    this.reported.add(access.number);
    const { realm, cast } = this.run;
    const sites = [access, earlier].map(({ number }) => realm.site(Math.floor(number / 2)));
    const { text } = sites.find(({ isCall }) => !isCall) ?? sites[0];
    const theirs = `${code(cast.actors[earlier.actor].name)} ${wrote ? 'writes' : 'reads'} it`;
    const { actor, time, frame, line } = earlier;
    const problem: Problem = {
      rule: 'DATA_RACE',
      fatal: false,
      message:
        `${code(thread.name)} ${access.number % 2 ? 'writes' : 'reads'} ${code(text)} while ${theirs}` +
        ` at line ${line}, and nothing puts one before the other.`,
      related: [{ actor, time, frame, line, label: `${theirs} here`, cited: true }],
    };
    this.run.raise(problem, access.line, thread);
  }
}
