import type { StateChange } from '../../../../src/d3d12/timeline';
import { probe } from './parts/probe';

export interface Track {
  name: string;
  changes: Pick<StateChange, 'state' | 'cause'>[];
  /** The second list finds it in a wrong state. */
  refused: boolean;
}

/** By whether the first list reads, and then by whether the lists share a call. */
export type Measured = Track[][][];

const NAMES = ['Buffer', 'Texture'];

async function tracksOf(readsFirst: boolean, oneCall: boolean): Promise<Track[]> {
  const { events, findings } = await probe(`
const descs = [CD3DX12_RESOURCE_DESC.Buffer(64), square()];
const resources = descs.map((desc) => create(desc));
${JSON.stringify(NAMES)}.forEach((name, index) => resources[index].SetName(name));
const lists = [${readsFirst}, ${!readsFirst}].map((reads) => {
  const list = newList();
  const ends = (index) => reads ? [create(descs[index]), resources[index]] : [resources[index], create(descs[index])];
  // A rule is reported once for a line.
  list.CopyResource(...ends(0));
  list.CopyResource(...ends(1));
  list.Close();
  return list;
});
if (${oneCall}) queue.ExecuteCommandLists(lists);
else for (const list of lists) queue.ExecuteCommandLists([list]);`);
  return NAMES.map((name) => ({
    name,
    changes: events.flatMap((event) =>
      event.kind === 'state' && event.name === name ? { state: event.state, cause: event.cause } : [],
    ),
    refused: findings.some(
      ({ rule, message }) => rule === 'INVALID_SUBRESOURCE_STATE' && message.includes(name),
    ),
  }));
}

export default function measure(): Promise<Measured> {
  const either = [false, true];
  return Promise.all(
    either.map((readsFirst) => Promise.all(either.map((oneCall) => tracksOf(readsFirst, oneCall)))),
  );
}
