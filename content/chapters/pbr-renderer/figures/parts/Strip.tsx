import type { VNode } from 'preact';
import { Label } from '../../../../../components/instrument/shapes';
import { WIDTH } from '../../../cook-torrance/figures/parts/directions';

/** A named row of equal cells across a drawing. Their colours are light, so the theme leaves them alone. */
export function Strip(props: {
  y: number;
  height?: number;
  name: string;
  colours: string[];
  part?: string;
}): VNode {
  const { y, height = 20, name, colours, part } = props;
  const edge = (index: number): number => Number(((index * WIDTH) / colours.length).toFixed(1));
  return (
    <g data-hue="8" data-part={part}>
      <Label at={[0, y - 5]} anchor="start" look="name">
        {name}
      </Label>
      <g shape-rendering="crispEdges">
        {colours.map(
          (fill, index) =>
            fill !== colours[index - 1] && (
              <rect x={edge(index)} y={y} width={edge(colours.length - index)} height={height} fill={fill} />
            ),
        )}
      </g>
      <path class="ray faint" d={`M0 ${y}H${WIDTH}v${height}H0Z`} />
    </g>
  );
}
