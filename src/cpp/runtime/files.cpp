// Win32's files and paths, on libc's.
#include "text.h"

#include <algorithm>
#include <fcntl.h>
#include <fenceline/threads.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

using namespace fenceline;

namespace {
struct File : Handle { int descriptor; };

void closeFile(Handle* handle) {
    auto file = static_cast<File*>(handle);
    if (file->descriptor <= STDERR_FILENO) return;
    close(file->descriptor);
    delete file;
}

File fileOf(int descriptor) { return {{closeFile, 0, -1, 1}, descriptor}; }

int descriptorOf(HANDLE handle) {
    bool isFile = handle && handle != INVALID_HANDLE_VALUE && static_cast<Handle*>(handle)->close == closeFile;
    return isFile ? static_cast<File*>(handle)->descriptor : -1;
}

// Takes the result of a libc call.
bool succeeded(long long result) {
    if (result >= 0) return true;
    return failWith(errno == ENOENT ? ERROR_FILE_NOT_FOUND : errno == ENOTDIR ? ERROR_PATH_NOT_FOUND : errno == EBADF ? ERROR_INVALID_HANDLE
                    : errno == EINVAL ? ERROR_INVALID_PARAMETER : ERROR_ACCESS_DENIED);
}

bool moved(ssize_t count, LPDWORD done) {
    if (done) *done = std::max(count, 0L);
    return succeeded(count);
}

template <class Char> Char* afterLast(const Char* path, std::string_view marks) {
    const Char* found = path;
    for (const Char* at = path; *at; at++)
        if (unsigned(*at) < 0x80 && marks.find(*at) != marks.npos) found = at + 1;
    return const_cast<Char*>(found);
}
template <class Char> Char* nameIn(const Char* path) { return afterLast(path, "\\/"); }
}

std::string fenceline::programFolder() {
    char folder[1024];
    std::string path = "C:/" + std::string(folder, fenceline_folder(folder, sizeof folder));
    std::ranges::replace(path, '/', '\\');
    if (path.ends_with('\\')) path.pop_back();
    return path;
}

FENCELINE_A_AND_W(HANDLE, CreateFile, (const Char* path, DWORD access, DWORD, LPSECURITY_ATTRIBUTES, DWORD creation, DWORD, HANDLE) noexcept {
    if (access & (GENERIC_WRITE | GENERIC_ALL) || (creation != OPEN_EXISTING && creation != OPEN_ALWAYS)) return failWith(ERROR_ACCESS_DENIED, INVALID_HANDLE_VALUE);
    int descriptor = open(textOf(path).c_str(), O_RDONLY);
    return succeeded(descriptor) ? new File(fileOf(descriptor)) : INVALID_HANDLE_VALUE;
});
HANDLE CreateFile2(LPCWSTR path, DWORD access, DWORD sharing, DWORD creation, CREATEFILE2_EXTENDED_PARAMETERS*) noexcept {
    return CreateFileW(path, access, sharing, nullptr, creation, 0, nullptr);
}

HANDLE GetStdHandle(DWORD which) noexcept {
    static File standard[] = {fileOf(STDIN_FILENO), fileOf(STDOUT_FILENO), fileOf(STDERR_FILENO)};
    return STD_INPUT_HANDLE - which < std::size(standard) ? &standard[STD_INPUT_HANDLE - which] : failWith(ERROR_INVALID_HANDLE, INVALID_HANDLE_VALUE);
}

BOOL ReadFile(HANDLE file, LPVOID to, DWORD size, LPDWORD done, LPOVERLAPPED place) noexcept {
    if (place) lseek(descriptorOf(file), off_t(place->OffsetHigh) << 32 | place->Offset, SEEK_SET);
    ssize_t count = read(descriptorOf(file), to, size);
    if (count > 0) fenceline_touch(to, count, true);
    return moved(count, done);
}
BOOL WriteFile(HANDLE file, LPCVOID from, DWORD size, LPDWORD done, LPOVERLAPPED) noexcept {
    fenceline_touch(from, size, false);
    return moved(write(descriptorOf(file), from, size), done);
}
FENCELINE_A_AND_W(BOOL, WriteConsole, (HANDLE console, const void* text, DWORD length, LPDWORD done, LPVOID) noexcept {
    std::string bytes = textOf(std::basic_string((const Char*)text, length).c_str());
    return moved(WriteFile(console, bytes.data(), bytes.size(), nullptr, nullptr) ? length : -1, done);
});

BOOL GetFileSizeEx(HANDLE file, PLARGE_INTEGER size) noexcept {
    struct stat status;
    return succeeded(fstat(descriptorOf(file), &status)) && (size->QuadPart = status.st_size, TRUE);
}
DWORD GetFileSize(HANDLE file, LPDWORD high) noexcept {
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size)) return INVALID_FILE_SIZE;
    if (high) *high = size.HighPart;
    return size.LowPart;
}
BOOL GetFileInformationByHandleEx(HANDLE file, FILE_INFO_BY_HANDLE_CLASS kind, LPVOID information, DWORD room) noexcept {
    LARGE_INTEGER size;
    if (kind != FileStandardInfo || room < sizeof(FILE_STANDARD_INFO)) return failWith(ERROR_INVALID_PARAMETER);
    return GetFileSizeEx(file, &size) && (*(FILE_STANDARD_INFO*)information = {size, size, 1}, TRUE);
}

BOOL SetFilePointerEx(HANDLE file, LARGE_INTEGER distance, PLARGE_INTEGER reached, DWORD from) noexcept {
    off_t offset = lseek(descriptorOf(file), distance.QuadPart, from == FILE_BEGIN ? SEEK_SET : from == FILE_CURRENT ? SEEK_CUR : SEEK_END);
    if (reached && offset >= 0) reached->QuadPart = offset;
    return succeeded(offset);
}
DWORD SetFilePointer(HANDLE file, LONG distance, PLONG high, DWORD from) noexcept {
    LARGE_INTEGER place = {.QuadPart = distance};
    if (high) place.HighPart = *high;
    if (!SetFilePointerEx(file, place, &place, from)) return INVALID_SET_FILE_POINTER;
    if (high) *high = place.HighPart;
    return place.LowPart;
}

FENCELINE_A_AND_W(DWORD, GetFileAttributes, (const Char* path) noexcept {
    struct stat status;
    if (!succeeded(stat(textOf(path).c_str(), &status))) return INVALID_FILE_ATTRIBUTES;
    return S_ISDIR(status.st_mode) ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_READONLY;
});
FENCELINE_A_AND_W(BOOL, PathFileExists, (const Char* path) noexcept { return GetFileAttributesA(textOf(path).c_str()) != INVALID_FILE_ATTRIBUTES; });
FENCELINE_A_AND_W(BOOL, DeleteFile, (const Char*) noexcept { return failWith(ERROR_ACCESS_DENIED); });
FENCELINE_A_AND_W(BOOL, CreateDirectory, (const Char*, LPSECURITY_ATTRIBUTES) noexcept { return failWith(ERROR_ACCESS_DENIED); });

// libc's root is the folder in which the program starts.
FENCELINE_A_AND_W(DWORD, GetCurrentDirectory, (DWORD room, Char* path) noexcept {
    DWORD length = give(programFolder(), path, room);
    return length < room ? length : length + 1;
});
FENCELINE_A_AND_W(BOOL, SetCurrentDirectory, (const Char* path) noexcept { return succeeded(chdir(textOf(path).c_str())); });

FENCELINE_A_AND_W(Char*, PathFindFileName, (const Char* path) noexcept { return nameIn(path); });
FENCELINE_A_AND_W(Char*, PathFindExtension, (const Char* path) noexcept {
    Char *name = nameIn(path), *after = afterLast(name, ".");
    return after > name ? after - 1 : name + lengthOf(name, SIZE_MAX);
});
FENCELINE_A_AND_W(BOOL, PathRemoveFileSpec, (Char* path) noexcept {
    Char* name = nameIn(path);
    bool isAtRoot = name == path || name == path + 1 || name[-2] == ':';
    return std::exchange(name[isAtRoot ? 0 : -1], 0) != 0;
});
FENCELINE_A_AND_W(BOOL, PathAppend, (Char* path, const Char* more) noexcept {
    return give(textOf(path) + (*nameIn(path) ? "\\" : "") + textOf(more + (*more == '\\')), path, MAX_PATH) < MAX_PATH;
});

FILE* _wfopen(const wchar_t* path, const wchar_t* mode) noexcept { return fopen(utf8(path).c_str(), utf8(mode).c_str()); }
errno_t _wfopen_s(FILE** file, const wchar_t* path, const wchar_t* mode) noexcept { return (*file = _wfopen(path, mode)) ? 0 : errno; }
errno_t fopen_s(FILE** file, const char* path, const char* mode) noexcept { return (*file = fopen(path, mode)) ? 0 : errno; }
errno_t freopen_s(FILE** file, const char* path, const char* mode, FILE* old) noexcept {
    bool isConsole = !strcasecmp(path, "CONOUT$") || !strcasecmp(path, "CONIN$") || !strcasecmp(path, "CON");
    return (*file = isConsole ? old : freopen(path, mode, old)) ? 0 : errno;
}
