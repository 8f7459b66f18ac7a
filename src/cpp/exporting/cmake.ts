// Writes CMakeLists.txt. Every name of the user's goes through `quoted`, and so stays text.
import { InputError } from '../../text/input-error';
import { folderOf } from '../includes';
import type { Plan, ShaderRecipe } from '../program';
import { shortened, type Contents } from './contents';
import { DEFINES_HEADING, HELPERS, SOURCES } from './layout';
import { LIBRARIES, type Target } from './target';

/** In the build folder: the program, among the files that it opens. */
export const RUN = 'run';

/** The build's configuration decides these. Visual C++ picks its runtime library by the first. */
const BY_CONFIGURATION = ['_DEBUG', 'NDEBUG'];

const quoted = (text: string, start = ''): string => `"${start}${text.replace(/[\\"$]/g, '\\$&')}"`;

/** For a command's argument, in which CMake would also split lists and work out `$<…>`. */
const argument = (text: string): string =>
  quoted(text).replace(/;|\\\$</g, (found) => (found === ';' ? '$<SEMICOLON>' : '$<1:$><'));

function pathIn(variable: string, path: string): string {
  // A list of CMake's is split at each semicolon that is outside square brackets.
  const [unfit] = /[<>:"|?*;[\]\p{Cc}]/u.exec(path.replace(/\[([^[\]]*)\]/g, '$1')) ?? [];
  if (unfit)
    throw new InputError(
      `Rename ${path}: a build on Windows cannot have ${JSON.stringify(unfit)} in a name.`,
    );
  return quoted(path && `/${path}`, `\${${variable}}`);
}

function placesIn(contents: Contents): Record<'inSources' | 'inRun', (path: string) => string> {
  return {
    inSources: (path) => pathIn('SOURCES', shortened(contents, path)),
    inRun: (path) => pathIn('RUN', shortened(contents, path)),
  };
}

const listed = (items: string[]): string => items.map((item) => `\n  ${item}`).join('');

/** A header holds any value, where a command line would need each shell's quoting. */
export function definesHeaderOf({ defines, forcedIncludes }: Plan, contents: Contents): string {
  const lines = Object.entries(defines)
    .filter(([name]) => !BY_CONFIGURATION.includes(name))
    .map(([name, value]) => `#undef ${name}\n#define ${name} ${value.replace(/[\r\n]+/g, ' ')}`.trimEnd());
  const includes = forcedIncludes.map((path) => `#include "../${SOURCES}/${shortened(contents, path)}"`);
  return [DEFINES_HEADING, ...lines, ...includes, ''].join('\n');
}

function programPart(
  { name, isWindowed, hasWideEntry, usesDxc }: Target,
  plan: Plan,
  contents: Contents,
): string {
  const { inSources, inRun } = placesIn(contents);
  const folders = [...plan.includeFolders.map(inSources), '"${HELPERS}"'];
  return `cmake_minimum_required(VERSION 3.20)
project(${name} LANGUAGES ${plan.units.some((unit) => /\.c$/.test(unit)) ? 'C CXX' : 'CXX'})
if(NOT WIN32)
  message(FATAL_ERROR "Direct3D 12 needs Windows. To cross-compile, see README.md.")
endif()

set(SOURCES "\${CMAKE_CURRENT_SOURCE_DIR}/${SOURCES}")
set(HELPERS "\${CMAKE_CURRENT_SOURCE_DIR}/${HELPERS}")
set(RUN "\${CMAKE_CURRENT_BINARY_DIR}/${RUN}")
set(WORKING_FOLDER ${inRun(plan.folder)})

add_executable(${name}${isWindowed ? ' WIN32' : ''}${listed(plan.units.map(inSources))})
set_target_properties(${name} PROPERTIES
  CXX_STANDARD ${plan.standard}
  CXX_STANDARD_REQUIRED ON
  # The empty expression keeps Visual Studio from adding a folder for each configuration.
  RUNTIME_OUTPUT_DIRECTORY "\${WORKING_FOLDER}$<0:>"
  VS_DEBUGGER_WORKING_DIRECTORY "\${WORKING_FOLDER}")
set_property(DIRECTORY PROPERTY VS_STARTUP_PROJECT ${name})
target_include_directories(${name} PRIVATE${listed(folders)})
target_compile_definitions(${name} PRIVATE $<$<CONFIG:Debug>:_DEBUG>)
target_link_libraries(${name} PRIVATE ${LIBRARIES.join(' ')}${usesDxc ? ' dxcompiler' : ''})

# Much Direct3D code takes the address of a temporary, which only a permissive compiler allows.
if(MSVC)
  target_compile_options(${name} PRIVATE /permissive /utf-8 "/FI\${HELPERS}/defines.h")
else()
  target_compile_options(${name} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fpermissive> "-include\${HELPERS}/defines.h")
  target_include_directories(${name} PRIVATE "\${HELPERS}/mingw")
  target_link_options(${name} PRIVATE -static${hasWideEntry ? ' -municode' : ''})
endif()`;
}

function placesPart(contents: Contents): string[] {
  const { inSources, inRun } = placesIn(contents);
  const copies = Object.entries(contents.places).map(
    ([to, from]) => `configure_file(${inSources(from)} ${inRun(to)} COPYONLY)`,
  );
  return copies.length > 0 ? [['# What the program opens as it runs.', ...copies].join('\n')] : [];
}

/** FXC stops at Shader Model 5.1. */
const compilerOf = ({ target }: ShaderRecipe): string => (/_[2-5]_/.test(target) ? 'FXC' : 'DXC');

export const shaderCompilersOf = ({ compiledShaders, shaderHeaders }: Plan): string[] => [
  ...new Set(Object.values({ ...compiledShaders, ...shaderHeaders }).map(compilerOf)),
];

function optionsOf({ target, entry, defines = {} }: ShaderRecipe): string {
  const macros = Object.entries(defines).map(([macro, value]) => ` -D ${argument(`${macro}=${value}`)}`);
  return `-T ${argument(target)} -E ${argument(entry)}${macros.join('')}`;
}

function shadersPart({ name }: Target, plan: Plan, contents: Contents): string[] {
  const compilers = shaderCompilersOf(plan);
  if (compilers.length === 0) return [];
  const { inSources, inRun } = placesIn(contents);
  const rule = (recipe: ShaderRecipe, path: string, place: typeof inRun, outputOption: string): string =>
    `add_custom_command(OUTPUT ${place(path)}
  COMMAND "\${CMAKE_COMMAND}" -E make_directory ${place(folderOf(path))}
  COMMAND "\${${compilerOf(recipe)}}" -nologo ${optionsOf(recipe)}
    ${outputOption} ${place(path)} ${inSources(recipe.file)}
  DEPENDS \${SHADERS} VERBATIM)
target_sources(${name} PRIVATE ${place(path)})`;
  return [
    [
      '# The shaders that are compiled in the build. The compilers come with the Windows SDK.',
      'file(GLOB SDK_TOOLS "$ENV{ProgramFiles\\(x86\\)}/Windows Kits/10/bin/10.*/x64")',
      'list(SORT SDK_TOOLS COMPARE NATURAL ORDER DESCENDING)',
      ...compilers.map((each) => `find_program(${each} ${each.toLowerCase()} HINTS \${SDK_TOOLS} REQUIRED)`),
      `set(SHADERS${listed(contents.shaders.map(inSources))})`,
    ].join('\n'),
    ...Object.entries(plan.compiledShaders).map(([path, recipe]) => rule(recipe, path, inRun, '-Fo')),
    ...Object.entries(plan.shaderHeaders).map(([path, recipe]) =>
      rule(recipe, path, inSources, `-Vn ${argument(recipe.variable)} -Fh`),
    ),
  ];
}

export function cmakeListsOf(target: Target, plan: Plan, contents: Contents): string {
  const parts = [
    programPart(target, plan, contents),
    ...placesPart(contents),
    ...shadersPart(target, plan, contents),
  ];
  return `${parts.join('\n\n')}\n`;
}
