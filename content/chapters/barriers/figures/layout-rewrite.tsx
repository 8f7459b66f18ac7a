import { Arrow, Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { named, SignTile, TILES } from './parts/SignTile';

/** After the clear, the draw touches only these tiles. */
const DRAWN = [2, 3];

export default {
  controls: [
    {
      name: 'done',
      label: 'Tiles rewritten',
      min: 0,
      max: 6,
      step: 1,
      steps: true,
      value: 1,
    },
  ],
  draw({ done }, { set }) {
    const flagged = TILES.filter((tile) => tile >= done && !DRAWN.includes(tile));
    const sentence =
      flagged.length > 0
        ? `The sampler does not read the flags. In ${named(flagged)} it finds the picture from before the clear.`
        : 'Every flag has become real black texels. The sampler now reads the picture that was drawn.';
    const at = (tile: number, y: number) => ({ tile, x: tile, y, h: 1.25 }) as const;
    return (
      <>
        <Board across={6} down={5.5} lanes description={sentence} onPoint={(x) => set('done', x)}>
          <Lane y={0} h={1.25} name="What you drew" />
          {TILES.map((tile) => (
            <SignTile {...at(tile, 0)} lit={DRAWN.includes(tile)} />
          ))}
          <Lane y={2.4} name="Flags" hue={4} part="flags" />
          {TILES.map((tile) =>
            flagged.includes(tile) ? (
              <Block x={tile} y={2.4} look="solid" hue={4} text="clear" part="flags" />
            ) : (
              <Block x={tile} y={2.4} look="empty" />
            ),
          )}
          {TILES.filter((tile) => tile < done && !DRAWN.includes(tile)).map((tile) => (
            <Arrow from={[tile + 0.5, 3.45]} to={[tile + 0.5, 4.15]} hue={4} />
          ))}
          <Lane y={4.25} h={1.25} name="Texels" part="texels" />
          {TILES.map((tile) => (
            <SignTile
              {...at(tile, 4.25)}
              lit={DRAWN.includes(tile) || flagged.includes(tile)}
              fault={flagged.includes(tile) ? 'old' : undefined}
              part="texels"
            />
          ))}
          <Marker x={done} y={1.65} hue={4} text="barrier" part="barrier" />
        </Board>
        <Outcome text={sentence} tone={flagged.length > 0 ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
