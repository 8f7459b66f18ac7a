import { counted } from '../../../../src/text/counted';
import { Remark } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { Grid, SIDE, type Square } from './parts/Grid';

const TILE = 4;

export default {
  controls: [
    { name: 'count', label: 'Bodies', min: 1, max: SIDE, step: 1, value: 13 },
    {
      name: 'tile',
      label: 'Tile',
      min: 0,
      max: SIDE / TILE - 1,
      step: 1,
      value: 1,
    },
  ],
  draw({ count, tile: asked }) {
    const tiles = Math.ceil(count / TILE);
    const [threads, tile] = [tiles * TILE, Math.min(asked, tiles - 1)];
    const spare = threads - count;
    const squareAt = (row: number, column: number): Square | undefined => {
      if (row >= threads || column >= threads) return undefined;
      if (row >= count) return { look: 'pale' };
      if (column >= count) return { look: 'hollow', hue: '2' };
      return {
        look: Math.floor(column / TILE) === tile ? 'strong' : 'pale',
        hue: '1',
      };
    };
    return (
      <div class="columns">
        <Grid
          description={`${counted(tiles, 'group')} by ${counted(tiles, 'tile')}, with ${counted(spare, 'phantom')}.`}
          block={TILE}
          rows="Threads, in groups"
          columns="Bodies that pull, in tiles"
          squareAt={squareAt}
        />
        <ul class="notes">
          <Remark hue="1" title={`■ Tile ${tile}`}>
            Each group loads {TILE} bodies once, and uses them in {TILE * TILE}{' '}
            interactions.
          </Remark>
          <Remark hue="2" title={`○ ${counted(spare, 'phantom')}`}>
            {spare
              ? 'The last tile runs past the end of the buffer.'
              : 'The bodies fill the last tile exactly.'}
          </Remark>
          <Remark hue="8" title={counted(spare, 'spare thread')}>
            {spare
              ? 'Their rows are grey. They help to load each tile, and their sums are thrown away.'
              : 'Every thread has a body.'}
          </Remark>
        </ul>
      </div>
    );
  },
} satisfies View;
