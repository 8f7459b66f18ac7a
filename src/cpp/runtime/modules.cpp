// The program's module, and DirectX's libraries, which are part of it. No other can be loaded.
#include "text.h"

using namespace fenceline;

namespace {
// A module's handle points at its name.
constexpr const char* LIBRARIES[] = {"d3d12", "dxgi", "dxgidebug", "d3dcompiler_47", "dxcompiler"};

HMODULE libraryNamed(std::string name) {
    if (char* extension = PathFindExtensionA(name.c_str()); !strcasecmp(extension, ".dll")) *extension = 0;
    for (const char* library : LIBRARIES)
        if (!strcasecmp(library, name.c_str())) return HMODULE(library);
    return failWith<HMODULE>(ERROR_MOD_NOT_FOUND);
}
}

FENCELINE_A_AND_W(HMODULE, GetModuleHandle, (const Char* name) noexcept { return name ? libraryNamed(textOf(name)) : HMODULE(__argv[0]); });
FENCELINE_A_AND_W(HMODULE, LoadLibrary, (const Char* name) noexcept { return libraryNamed(textOf(name)); });
FENCELINE_A_AND_W(HMODULE, LoadLibraryEx, (const Char* name, HANDLE, DWORD) noexcept { return libraryNamed(textOf(name)); });

FENCELINE_A_AND_W(DWORD, GetModuleFileName, (HMODULE, Char* path, DWORD room) noexcept {
    DWORD length = give(programFolder() + '\\' + __argv[0], path, room);
    return length < room ? length : failWith(ERROR_INSUFFICIENT_BUFFER, room);
});
