import { Remark } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { Grid, SIDE, type Square } from './parts/Grid';

const BLOCK = 4;
const BLOCKS = SIDE / BLOCK;
const blockOf = (index: number): number => Math.floor(index / BLOCK);

interface Plan {
  name: string;
  threads: number;
  /** The thread that computes a square, or nothing if the square is a reaction. */
  threadAt(row: number, column: number): number | undefined;
  thread: string;
  rest: string;
}

const PLANS: Plan[] = [
  {
    name: 'Tiled',
    threads: SIDE,
    threadAt: (row) => row,
    thread: 'It has a whole row: 16 interactions, and a read for each.',
    rest: 'There can be no more threads than bodies.',
  },
  {
    name: 'Sliced',
    threads: 2 * SIDE,
    threadAt: (row, column) => Math.floor(row / 2) * 4 + (column % 4),
    thread: 'It has every fourth column of two rows: 8 interactions, for only 4 reads.',
    rest: 'Four threads share each pair of rows, and add up their sums at the end.',
  },
  {
    name: 'Paired',
    threads: SIDE / 2,
    threadAt: (row, column) =>
      (blockOf(column) - blockOf(row) + BLOCKS) % BLOCKS <= BLOCKS / 2
        ? 2 * blockOf(row) + (row % 2)
        : undefined,
    thread: 'It keeps 2 bodies, and computes the pulls on them from their own block and the next two.',
    rest: 'A circle is a reaction, which costs little. With many blocks, almost half are circles.',
  },
];

export default {
  controls: [
    {
      name: 'plan',
      label: 'Kernel',
      options: PLANS.map(({ name }) => name),
      value: 1,
    },
    { name: 'thread', label: 'Thread', min: 0, max: 7, step: 1, value: 2 },
  ],
  draw({ plan, thread }) {
    const { name, threads, threadAt, ...words } = PLANS[plan];
    const squareAt = (row: number, column: number): Square => {
      const worker = threadAt(row, column);
      if (worker !== undefined) return { look: worker === thread ? 'strong' : 'pale', hue: '1' };
      return { look: 'hollow', hue: threadAt(column, row) === thread ? '2' : '8' };
    };
    return (
      <div class="columns">
        <Grid
          description={`${name}: the interactions that thread ${thread} computes.`}
          block={BLOCK}
          rows="Bodies that are pulled"
          columns="Bodies that pull"
          squareAt={squareAt}
        />
        <ul class="notes">
          <Remark hue="1" title={`■ Thread ${thread}`}>
            {words.thread}
          </Remark>
          <Remark hue="8" title={`${threads} threads in all`}>
            {words.rest}
          </Remark>
        </ul>
      </div>
    );
  },
} satisfies View;
