import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './stage-visibility.model';

const SEEN_BY = ['All', 'Vertex', 'Pixel'];
const FEEDS = ['t0', 't1', 't0, space1'];
/** Each register stands in the column of the parameter that ought to feed it. */
const COLUMNS = ['b1', 'b0', 't0'];
const [SIGNATURE, HEIGHT] = [2.3, 1.3];
const ROWS = [0, 2 * SIGNATURE];

export default {
  controls: [
    { name: 'seenBy', label: 'Visibility', options: SEEN_BY, value: 1 },
    { name: 'feeds', label: 'Register', options: FEEDS, value: 0 },
  ],
  draw({ seenBy, feeds }, { measured }) {
    const stages = measured[seenBy][feeds];
    const unfed = stages.flat().find(({ parameter }) => parameter === undefined);
    const why = feeds > 0 ? `the table feeds \`${FEEDS[feeds]}\`` : 'it cannot see the table';
    const spare = seenBy === 0 ? 'The vertex shader gets the table too, and ignores it. ' : '';
    const sentence = unfed
      ? `The pixel shader reads \`${unfed.label}\`, but ${why}. The pipeline is not created.`
      : `${spare}Every register in use is fed, so the pipeline is created.`;
    const labels = [...COLUMNS.slice(0, 2), FEEDS[feeds]];
    return (
      <>
        <Board across={3} down={ROWS[1] + HEIGHT} lanes description={sentence}>
          <Lane y={ROWS[0]} h={HEIGHT} name="Vertex shader" />
          <Lane y={SIGNATURE} h={HEIGHT} name="Root signature" bare part="root-signature" />
          <Lane y={ROWS[1]} h={HEIGHT} name="Pixel shader" />
          {labels.map((label, parameter) => (
            <Block
              x={parameter + 0.02}
              y={SIGNATURE}
              w={0.96}
              h={HEIGHT}
              text={`\`${label}\``}
              note={parameter === 2 && seenBy > 0 ? `${SEEN_BY[seenBy].toLowerCase()} only` : 'all stages'}
              hue={parameter + 1}
              look={parameter === 2 ? 'solid' : 'wash'}
              part={parameter === 2 ? 'visibility descriptor-table register-space' : 'visibility'}
            />
          ))}
          {stages.map((uses, stage) => {
            const [from, to] = stage === 0 ? [SIGNATURE, HEIGHT] : [SIGNATURE + HEIGHT, ROWS[1]];
            const sees = labels.map((_, parameter) => parameter < 2 || seenBy === 0 || seenBy === stage + 1);
            return (
              <>
                {sees.map((seen, parameter) => {
                  const used = uses.some((use) => use.parameter === parameter);
                  // An arrow that feeds nothing passes beside the register in its column.
                  const end = parameter + (used || stage === 0 ? 0.5 : 0.92);
                  return (
                    seen && (
                      <Arrow
                        from={[parameter + 0.5, from]}
                        to={[end, to]}
                        hue={parameter + 1}
                        look={used ? undefined : 'dashed'}
                        part="visibility"
                      />
                    )
                  );
                })}
                {uses.map(({ label, name, parameter }) => (
                  <Block
                    x={COLUMNS.indexOf(label) + 0.17}
                    y={ROWS[stage]}
                    w={0.66}
                    h={HEIGHT}
                    text={`\`${label}\``}
                    note={name}
                    hue={COLUMNS.indexOf(label) + 1}
                    look={parameter === undefined ? 'fault' : 'wash'}
                    part="register"
                  />
                ))}
              </>
            );
          })}
        </Board>
        <Outcome text={sentence} tone={unfed ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
