import { joinPath } from '../paths';
import type { Plan } from '../program';
import { RUN, shaderCompilersOf } from './cmake';
import { shortened, type Contents } from './contents';
import { HELPERS, SOURCES } from './layout';
import type { Target } from './target';

const DXC_NOTE =
  "It calls DXC, so copy `dxcompiler.dll` and `dxil.dll` beside it from the Windows SDK's `bin` folder.";
const AGILITY_NOTE =
  'It exports `D3D12SDKVersion`, so Windows makes a device only if that version of the Agility SDK is in the folder\n' +
  'that `D3D12SDKPath` names. Copy its DLLs there from the NuGet package `Microsoft.Direct3D.D3D12`, or remove the two exports.';

export function readmeOf({ name, usesDxc, usesAgilitySdk }: Target, plan: Plan, contents: Contents): string {
  const compilers = shaderCompilersOf(plan).map(
    (each) =>
      `The build compiles shaders with \`${each.toLowerCase()}\`. If CMake does not find it, add \`-D${each}=PATH\`.`,
  );
  const notes = [...compilers, ...(usesDxc ? [DXC_NOTE] : []), ...(usesAgilitySdk ? [AGILITY_NOTE] : [])];
  return `# ${name}

You need CMake 3.20, and Visual Studio 2022 with the Windows SDK.

    cmake -B build
    cmake --build build
    cd "${joinPath(`build/${RUN}`, shortened(contents, plan.folder))}"
    .\\${name}.exe

Start it in that folder, where the build puts the files that it opens. For the debug layer, add Windows' optional
feature "Graphics Tools".
${notes.map((note) => `\n${note}\n`).join('')}
Your files are in \`${SOURCES}/\`. \`${HELPERS}/\` has the project's macros, and the headers that it uses and the SDK lacks.

To cross-compile with MinGW:

    cmake -B build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
`;
}
