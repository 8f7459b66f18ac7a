// The C library's names for text of either width.
#pragma once

#include <fenceline/crt.h>

#if defined(_UNICODE) || defined(UNICODE)
#define FENCELINE_WIDE_OR_NARROW(wide, narrow) wide
#else
#define FENCELINE_WIDE_OR_NARROW(wide, narrow) narrow
#endif

typedef FENCELINE_WIDE_OR_NARROW(wchar_t, char) TCHAR, _TCHAR;
#define __T(text) FENCELINE_WIDE_OR_NARROW(L##text, text)
#define _T(text) __T(text)
#define _TEXT(text) __T(text)
#define _tWinMain FENCELINE_WIDE_OR_NARROW(wWinMain, WinMain)
#define _tmain FENCELINE_WIDE_OR_NARROW(wmain, main)
#define _tcslen FENCELINE_WIDE_OR_NARROW(wcslen, strlen)
#define _tcscmp FENCELINE_WIDE_OR_NARROW(wcscmp, strcmp)
#define _tcsncmp FENCELINE_WIDE_OR_NARROW(wcsncmp, strncmp)
#define _tcsicmp FENCELINE_WIDE_OR_NARROW(_wcsicmp, _stricmp)
#define _tcschr FENCELINE_WIDE_OR_NARROW(wcschr, strchr)
#define _tcsrchr FENCELINE_WIDE_OR_NARROW(wcsrchr, strrchr)
#define _tcsstr FENCELINE_WIDE_OR_NARROW(wcsstr, strstr)
#define _tcscpy FENCELINE_WIDE_OR_NARROW(wcscpy, strcpy)
#define _tcscpy_s FENCELINE_WIDE_OR_NARROW(wcscpy_s, strcpy_s)
#define _tcsncpy_s FENCELINE_WIDE_OR_NARROW(wcsncpy_s, strncpy_s)
#define _tcscat_s FENCELINE_WIDE_OR_NARROW(wcscat_s, strcat_s)
#define _tprintf FENCELINE_WIDE_OR_NARROW(wprintf, printf)
#define _ftprintf FENCELINE_WIDE_OR_NARROW(fwprintf, fprintf)
#define _stprintf_s FENCELINE_WIDE_OR_NARROW(swprintf_s, sprintf_s)
#define _sntprintf_s FENCELINE_WIDE_OR_NARROW(_snwprintf_s, _snprintf_s)
#define _vstprintf_s FENCELINE_WIDE_OR_NARROW(vswprintf_s, vsprintf_s)
#define _vsntprintf_s FENCELINE_WIDE_OR_NARROW(_vsnwprintf_s, _vsnprintf_s)
#define _tfopen_s FENCELINE_WIDE_OR_NARROW(_wfopen_s, fopen_s)
#define _ttoi FENCELINE_WIDE_OR_NARROW(_wtoi, atoi)
#define _tsplitpath_s FENCELINE_WIDE_OR_NARROW(_wsplitpath_s, _splitpath_s)
#define _tsplitpath FENCELINE_WIDE_OR_NARROW(_wsplitpath, _splitpath)
#define _tmakepath_s FENCELINE_WIDE_OR_NARROW(_wmakepath_s, _makepath_s)
#define _tfullpath FENCELINE_WIDE_OR_NARROW(_wfullpath, _fullpath)
#define _tgetcwd FENCELINE_WIDE_OR_NARROW(_wgetcwd, _getcwd)
#define _tchdir FENCELINE_WIDE_OR_NARROW(_wchdir, _chdir)
#define _taccess FENCELINE_WIDE_OR_NARROW(_waccess, _access)
#define _tcsncat_s FENCELINE_WIDE_OR_NARROW(wcsncat_s, strncat_s)
#define _tcsnicmp FENCELINE_WIDE_OR_NARROW(_wcsnicmp, _strnicmp)
#define _tfopen FENCELINE_WIDE_OR_NARROW(_wfopen, fopen)
#define _tprintf_s FENCELINE_WIDE_OR_NARROW(wprintf_s, printf_s)
