// The paths and folders of Microsoft's C library.
#include "text.h"

#include <algorithm>
#include <direct.h>
#include <vector>

using namespace fenceline;

namespace {
constexpr int MAY_WRITE = 2;

bool isSlash(char character) { return character == '\\' || character == '/'; }
size_t driveLength(std::string_view path) { return path.size() > 1 && path[1] == ':' ? 2 : 0; }

// A part that the caller has no use for is null.
template <class Char> void givePart(const char* function, std::string_view part, Char* to, size_t room) {
    if (to && give(part, to, room) >= room) tooSmall(function);
}

template <class Char> errno_t split(const char* function, const Char* given, Char* drive, size_t driveRoom, Char* folder, size_t folderRoom, Char* name, size_t nameRoom, Char* extension, size_t extensionRoom) {
    std::string path = textOf(given);
    size_t folderAt = driveLength(path), nameAt = std::max(folderAt, path.find_last_of("\\/") + 1);
    size_t dot = path.rfind('.'), extensionAt = dot != path.npos && dot >= nameAt ? dot : path.size();
    givePart(function, path.substr(0, folderAt), drive, driveRoom);
    givePart(function, path.substr(folderAt, nameAt - folderAt), folder, folderRoom);
    givePart(function, path.substr(nameAt, extensionAt - nameAt), name, nameRoom);
    givePart(function, path.substr(extensionAt), extension, extensionRoom);
    return 0;
}

template <class Char> errno_t join(const char* function, Char* to, size_t room, const Char* drive, const Char* folder, const Char* name, const Char* extension) {
    std::string path = (drive && *drive ? std::string{char(*drive), ':'} : "") + textOf(folder);
    if (folder && *folder && !isSlash(path.back())) path += '\\';
    path += textOf(name) + (extension && *extension && *extension != '.' ? "." : "") + textOf(extension);
    return givePart(function, path, to, room), 0;
}

std::string fullPath(std::string path) {
    std::string drive = driveLength(path) ? path.substr(0, 2) : "C:";
    path.erase(0, driveLength(path));
    if (!isSlash(path[0])) path = programFolder().substr(2) + (path.empty() ? "" : "\\") + path;
    std::string full;
    for (size_t at = 0, end; at < path.size(); at = end + 1) {
        end = std::min(path.find_first_of("\\/", at), path.size());
        std::string part = path.substr(at, end - at);
        if (part == "..") full.erase(std::min(full.rfind('\\'), full.size()));
        else if (part != "" && part != ".") full += '\\' + part;
    }
    return drive + full + (full.empty() || isSlash(path.back()) ? "\\" : "");
}

// With no buffer, the path is in a block for `free`.
template <class Char> Char* givePath(const std::string& path, Char* to, size_t room) {
    if (!to) room = std::max(room, path.size() + 1), to = (Char*)malloc(room * sizeof(Char));
    return give(path, to, room) < room ? to : (errno = ERANGE, nullptr);
}
}

#define PATH_FUNCTIONS(Char, w) \
    errno_t w##splitpath_s(const Char* path, Char* drive, size_t driveRoom, Char* folder, size_t folderRoom, Char* name, size_t nameRoom, Char* extension, size_t extensionRoom) noexcept { \
        return split(__func__, path, drive, driveRoom, folder, folderRoom, name, nameRoom, extension, extensionRoom); \
    } \
    errno_t w##makepath_s(Char* path, size_t room, const Char* drive, const Char* folder, const Char* name, const Char* extension) noexcept { return join(__func__, path, room, drive, folder, name, extension); } \
    Char* w##fullpath(Char* full, const Char* path, size_t room) noexcept { return givePath(fullPath(textOf(path)), full, room); } \
    Char* w##getcwd(Char* path, int room) noexcept { return givePath(fullPath(""), path, room); } \
    int w##chdir(const Char* path) noexcept { return SetCurrentDirectoryA(textOf(path).c_str()) ? 0 : -1; } \
    int w##access(const Char* path, int mode) noexcept { return !PathFileExistsA(textOf(path).c_str()) ? -1 : mode & MAY_WRITE ? (errno = EACCES, -1) : 0; }
PATH_FUNCTIONS(char, _)
PATH_FUNCTIONS(wchar_t, _w)

FENCELINE_A_AND_W(DWORD, GetFullPathName, (const Char* path, DWORD room, Char* full, Char** name) noexcept {
    DWORD length = give(fullPath(textOf(path)), full, room);
    if (length >= room) return length + 1;
    if (name) {
        Char* last = full + std::basic_string_view(full).rfind('\\') + 1;
        *name = *last ? last : nullptr;
    }
    return length;
});
