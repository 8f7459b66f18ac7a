// Project files as Visual Studio writes them.

export const MAIN = 'int WINAPI wWinMain(HINSTANCE, HINSTANCE, PWSTR, int) { return 0; }\n';

export const when = (configuration: string): string =>
  `Condition="'$(Configuration)|$(Platform)'=='${configuration}'"`;

export function vcxproj(body: string, configurations = ['Release|x64', 'Debug|Win32', 'Debug|x64']): string {
  return `<?xml version="1.0" encoding="utf-8"?>
<Project DefaultTargets="Build" xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <ItemGroup Label="ProjectConfigurations">
    ${configurations.map((each) => `<ProjectConfiguration Include="${each}" />`).join('')}
  </ItemGroup>
  <Import Project="$(VCTargetsPath)\\Microsoft.Cpp.Default.props" />
  ${body}
</Project>`;
}

export const sources = (...names: string[]): string =>
  `<ItemGroup>${names.map((name) => `<ClCompile Include="${name}" />`).join('')}</ItemGroup>`;

export const settings = (kind: string, body: string, condition = ''): string =>
  `<ItemDefinitionGroup ${condition}><${kind}>${body}</${kind}></ItemDefinitionGroup>`;

export const LIBRARY = '<PropertyGroup><ConfigurationType>StaticLibrary</ConfigurationType></PropertyGroup>';
