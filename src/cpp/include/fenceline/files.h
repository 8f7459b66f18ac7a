// Files by handle. A project's files can only be read.
#pragma once

#include <fenceline/characters.h>

#define INVALID_HANDLE_VALUE ((HANDLE)(LONG_PTR)-1)
#define MAX_PATH 260

constexpr DWORD GENERIC_READ = 0x80000000, GENERIC_WRITE = 0x40000000, GENERIC_ALL = 0x10000000, INVALID_FILE_SIZE = 0xffffffff,
    INVALID_FILE_ATTRIBUTES = 0xffffffff, INVALID_SET_FILE_POINTER = 0xffffffff, STD_INPUT_HANDLE = DWORD(-10), STD_OUTPUT_HANDLE = DWORD(-11),
    STD_ERROR_HANDLE = DWORD(-12);
constexpr int FILE_SHARE_READ = 1, FILE_SHARE_WRITE = 2, FILE_SHARE_DELETE = 4, CREATE_NEW = 1, CREATE_ALWAYS = 2, OPEN_EXISTING = 3,
    OPEN_ALWAYS = 4, TRUNCATE_EXISTING = 5, FILE_ATTRIBUTE_READONLY = 1, FILE_ATTRIBUTE_DIRECTORY = 0x10, FILE_ATTRIBUTE_NORMAL = 0x80,
    FILE_FLAG_SEQUENTIAL_SCAN = 0x8000000, FILE_FLAG_RANDOM_ACCESS = 0x10000000, SECURITY_ANONYMOUS = 0, SECURITY_SQOS_PRESENT = 0x100000,
    FILE_BEGIN = 0, FILE_CURRENT = 1, FILE_END = 2;

typedef struct _OVERLAPPED {
    ULONG_PTR Internal, InternalHigh;
    DWORD Offset, OffsetHigh;
    HANDLE hEvent;
} OVERLAPPED, *LPOVERLAPPED;
typedef struct _CREATEFILE2_EXTENDED_PARAMETERS {
    DWORD dwSize, dwFileAttributes, dwFileFlags, dwSecurityQosFlags;
    LPSECURITY_ATTRIBUTES lpSecurityAttributes;
    HANDLE hTemplateFile;
} CREATEFILE2_EXTENDED_PARAMETERS;
typedef struct _FILE_STANDARD_INFO {
    LARGE_INTEGER AllocationSize, EndOfFile;
    DWORD NumberOfLinks;
    BOOLEAN DeletePending, Directory;
} FILE_STANDARD_INFO;
enum FILE_INFO_BY_HANDLE_CLASS { FileStandardInfo = 1 };

extern "C" {
HANDLE CreateFile2(LPCWSTR path, DWORD access, DWORD sharing, DWORD creation, CREATEFILE2_EXTENDED_PARAMETERS* more) noexcept;
HANDLE GetStdHandle(DWORD which) noexcept;
BOOL ReadFile(HANDLE file, LPVOID to, DWORD size, LPDWORD done, LPOVERLAPPED place) noexcept;
BOOL WriteFile(HANDLE file, LPCVOID from, DWORD size, LPDWORD done, LPOVERLAPPED place) noexcept;
DWORD GetFileSize(HANDLE file, LPDWORD high) noexcept;
BOOL GetFileSizeEx(HANDLE file, PLARGE_INTEGER size) noexcept;
BOOL GetFileInformationByHandleEx(HANDLE file, FILE_INFO_BY_HANDLE_CLASS kind, LPVOID information, DWORD room) noexcept;
DWORD SetFilePointer(HANDLE file, LONG distance, PLONG high, DWORD from) noexcept;
BOOL SetFilePointerEx(HANDLE file, LARGE_INTEGER distance, PLARGE_INTEGER reached, DWORD from) noexcept;
}
FENCELINE_A_AND_W(HANDLE, CreateFile, (const Char* path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES, DWORD creation, DWORD flags, HANDLE) noexcept);
FENCELINE_A_AND_W(DWORD, GetFileAttributes, (const Char* path) noexcept);
FENCELINE_A_AND_W(BOOL, DeleteFile, (const Char* path) noexcept);
FENCELINE_A_AND_W(BOOL, CreateDirectory, (const Char* path, LPSECURITY_ATTRIBUTES) noexcept);
FENCELINE_A_AND_W(DWORD, GetCurrentDirectory, (DWORD room, Char* path) noexcept);
FENCELINE_A_AND_W(BOOL, SetCurrentDirectory, (const Char* path) noexcept);
FENCELINE_A_AND_W(DWORD, GetFullPathName, (const Char* path, DWORD room, Char* full, Char** name) noexcept);
FENCELINE_A_AND_W(BOOL, WriteConsole, (HANDLE console, const void* text, DWORD length, LPDWORD done, LPVOID) noexcept);
FENCELINE_A_AND_W(BOOL, PathFileExists, (const Char* path) noexcept);
FENCELINE_A_AND_W(BOOL, PathRemoveFileSpec, (Char* path) noexcept);
FENCELINE_A_AND_W(BOOL, PathAppend, (Char* path, const Char* more) noexcept);
FENCELINE_A_AND_W(Char*, PathFindFileName, (const Char* path) noexcept);
FENCELINE_A_AND_W(Char*, PathFindExtension, (const Char* path) noexcept);
