// Folders, and whether a file is there, as Microsoft's C library has them.
#pragma once

#include <fenceline/crt.h>

extern "C" {
char* _getcwd(char* path, int room) noexcept;
wchar_t* _wgetcwd(wchar_t* path, int room) noexcept;
int _chdir(const char* path) noexcept;
int _wchdir(const wchar_t* path) noexcept;
int _access(const char* path, int mode) noexcept;
int _waccess(const wchar_t* path, int mode) noexcept;
}

// A project can only be read.
inline int _mkdir(const char* path) noexcept { return errno = _access(path, 0) ? EACCES : EEXIST, -1; }
inline int _wmkdir(const wchar_t* path) noexcept { return errno = _waccess(path, 0) ? EACCES : EEXIST, -1; }
