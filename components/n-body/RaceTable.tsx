import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { TILED } from '../../src/n-body/kernels';
import { billionsPerSecond } from '../../src/n-body/race';
import { UNRACED, winnerOf, type Standing } from '../../src/n-body/standings';
import { useFollowedCell } from '../cell/follow';
import { Button } from '../ui/widgets';
import { Racer } from './racer';

const WITHOUT_A_TIME: Record<Standing['status'], string> = {
  unraced: '–',
  outdated: '–',
  waiting: '…',
  unsupported: 'Needs wave intrinsics',
  measured: '–',
};

const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export default function RaceTable(): VNode {
  const live = useFollowedCell();
  const racer = useMemo(() => live && new Racer(live), [live]);
  useEffect(() => racer?.startByItself(), [racer]);

  const standings = racer?.standings.value ?? UNRACED;
  const least = Math.min(...standings.map(({ result }) => result?.ms || Infinity));
  const tiled = standings.find(({ name }) => name === TILED.name)!.result?.ms;
  const winner = winnerOf(standings);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">Kernel</th>
            <th scope="col" class="speed">
              Billions of interactions a second
            </th>
            <th scope="col" class="ratio">
              Against tiled
            </th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ name, status, result: { ms, fault } = {} }) => (
            <tr
              data-rung={name}
              data-fastest={name === winner?.name || undefined}
              data-faulty={Boolean(fault) || undefined}
            >
              <th scope="row">{name}</th>
              <td class="speed">
                <div class="lane">
                  <span class="bar" style={`--share: ${ms ? least / ms : 0}`} />
                  <span class="rate">
                    {ms
                      ? rounded(billionsPerSecond(racer!.now.value.count, ms))
                      : fault
                        ? 'Wrong'
                        : WITHOUT_A_TIME[status]}
                  </span>
                </div>
              </td>
              <td class="ratio">{ms && tiled ? `${(tiled / ms).toFixed(2)}×` : ''}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="foot">
        <Button aria-disabled={!racer?.canStart.value} onClick={() => racer?.start({ asked: true })}>
          Race again
        </Button>
        <p role="status">{racer?.verdict.value ?? 'The race needs WebGPU.'}</p>
      </div>
    </>
  );
}
