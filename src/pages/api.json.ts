// The editor's completion and hover text.
import type { ApiIndex, Help } from '../sandbox/editor/api-index';
import declarations from '../d3d12/api.d.ts?raw';
import { CONSTANTS } from '../d3d12/constants';
import { readApi, type ApiEntry } from '../site/api-reference';

const library = import.meta.glob<string>('../sandbox/library/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export function GET(): Response {
  const helpers = Object.values(library).flatMap(readApi);
  const entries = [
    ...readApi(declarations),
    ...helpers.filter(({ doc, members }) => doc || members.length > 0),
  ];
  const helpOf = ({ name, signature, doc }: ApiEntry): Help => ({ name, signature: signature || name, doc });
  const membersOf = ({ members, signature }: ApiEntry): Help[] => [
    ...entries.filter(({ name }) => signature.split(/\W+/).includes(name)).flatMap(membersOf),
    ...members.filter(({ name }) => !name.startsWith('new ')).map(helpOf),
  ];
  const fields = entries
    .filter(({ kind }) => kind === 'record')
    .flatMap(({ signature }) => [...signature.matchAll(/\b([A-Zp]\w+)\??: ([^;{]+)/g)])
    .map(([, name, type]): [string, Help] => [name, { name, signature: `${name}: ${type.trim()}`, doc: '' }]);
  const index: ApiIndex = {
    globals: [
      ...entries.filter(({ kind, name }) => kind !== 'record' && !/^I(D3D|DXGI)/.test(name)).map(helpOf),
      ...Object.entries(CONSTANTS).map(([name, value]) => ({
        name,
        signature: `${name} = ${value}`,
        doc: '',
      })),
    ],
    types: Object.fromEntries(
      entries.filter(({ kind }) => kind === 'object').map((entry) => [entry.name, membersOf(entry)]),
    ),
    fields: [...new Map(fields).values()],
  };
  return Response.json(index);
}
