// The part of Win32 that depends on the reader's macros, or takes names that a program without it may use.
#pragma once
#define _WINDOWS_

#include <fenceline/absent.h>
#include <fenceline/once.h>
#include <fenceline/threads.h>
#include <fenceline/win32.h>
#include <sdkddkver.h>

#ifdef UNICODE
#define FENCELINE_A_OR_W(name) name##W
#define __TEXT(text) L##text
typedef wchar_t TCHAR;
#else
#define FENCELINE_A_OR_W(name) name##A
#define __TEXT(text) text
typedef char TCHAR;
#endif
#define TEXT(text) __TEXT(text)
typedef TCHAR *PTSTR, *LPTSTR;
typedef const TCHAR *PCTSTR, *LPCTSTR;
typedef unsigned char byte, boolean;

#ifndef NOMINMAX
#ifndef min
#define min(one, other) (((one) < (other)) ? (one) : (other))
#endif
#ifndef max
#define max(one, other) (((one) > (other)) ? (one) : (other))
#endif
#endif

#define IN
#define OUT
#define OPTIONAL
#define PASCAL
#define WINAPIV
#define EXTERN_C extern "C"
#define FORCEINLINE __forceinline
#define DECLSPEC_ALIGN(bytes) __declspec(align(bytes))
#define DECLSPEC_SELECTANY __declspec(selectany)
#define UNREFERENCED_PARAMETER(name) ((void)(name))
#define ARRAYSIZE(array) _countof(array)
#define _ARRAYSIZE(array) _countof(array)
#define FIELD_OFFSET offsetof
#define _uuidof __uuidof
#define MAXUINT UINT_MAX
#define MAXDWORD 0xffffffff
#define MAXUINT64 UINT64_MAX
#define ZeroMemory(to, size) memset(to, 0, size)
#define SecureZeroMemory ZeroMemory
#define RtlZeroMemory ZeroMemory
#define FillMemory(to, size, value) memset(to, value, size)
#define CopyMemory memcpy
#define MoveMemory memmove
#define RGB(red, green, blue) ((COLORREF)((BYTE)(red) | (BYTE)(green) << 8 | (BYTE)(blue) << 16))

#define IDI_APPLICATION MAKEINTRESOURCE(32512)
#define IDI_WINLOGO MAKEINTRESOURCE(32517)
#define IDC_ARROW MAKEINTRESOURCE(32512)
#define IDC_IBEAM MAKEINTRESOURCE(32513)
#define IDC_WAIT MAKEINTRESOURCE(32514)
#define IDC_CROSS MAKEINTRESOURCE(32515)
#define IDC_SIZENWSE MAKEINTRESOURCE(32642)
#define IDC_SIZENESW MAKEINTRESOURCE(32643)
#define IDC_SIZEWE MAKEINTRESOURCE(32644)
#define IDC_SIZENS MAKEINTRESOURCE(32645)
#define IDC_SIZEALL MAKEINTRESOURCE(32646)
#define IDC_NO MAKEINTRESOURCE(32648)
#define IDC_HAND MAKEINTRESOURCE(32649)
#define IDC_APPSTARTING MAKEINTRESOURCE(32650)

typedef FENCELINE_A_OR_W(WNDCLASS) WNDCLASS;
typedef FENCELINE_A_OR_W(WNDCLASSEX) WNDCLASSEX;
typedef FENCELINE_A_OR_W(CREATESTRUCT) CREATESTRUCT;
typedef FENCELINE_A_OR_W(LPCREATESTRUCT) LPCREATESTRUCT;
typedef FENCELINE_A_OR_W(MONITORINFOEX) MONITORINFOEX;
typedef FENCELINE_A_OR_W(DEVMODE) DEVMODE;

#define CallWindowProc FENCELINE_A_OR_W(CallWindowProc)
#define ChangeDisplaySettings FENCELINE_A_OR_W(ChangeDisplaySettings)
#define CreateDirectory FENCELINE_A_OR_W(CreateDirectory)
#define CreateEvent FENCELINE_A_OR_W(CreateEvent)
#define CreateEventEx FENCELINE_A_OR_W(CreateEventEx)
#define CreateFile FENCELINE_A_OR_W(CreateFile)
#define CreateMutex FENCELINE_A_OR_W(CreateMutex)
#define CreateSemaphore FENCELINE_A_OR_W(CreateSemaphore)
#define CreateWindow FENCELINE_A_OR_W(CreateWindow)
#define CreateWindowEx FENCELINE_A_OR_W(CreateWindowEx)
#define DefWindowProc FENCELINE_A_OR_W(DefWindowProc)
#define DeleteFile FENCELINE_A_OR_W(DeleteFile)
#define DialogBox FENCELINE_A_OR_W(DialogBox)
#define DispatchMessage FENCELINE_A_OR_W(DispatchMessage)
#define EnumDisplaySettings FENCELINE_A_OR_W(EnumDisplaySettings)
#define FormatMessage FENCELINE_A_OR_W(FormatMessage)
#define GetCommandLine FENCELINE_A_OR_W(GetCommandLine)
#define GetCurrentDirectory FENCELINE_A_OR_W(GetCurrentDirectory)
#define GetEnvironmentVariable FENCELINE_A_OR_W(GetEnvironmentVariable)
#define GetFileAttributes FENCELINE_A_OR_W(GetFileAttributes)
#define GetFullPathName FENCELINE_A_OR_W(GetFullPathName)
#define GetLocaleInfo FENCELINE_A_OR_W(GetLocaleInfo)
#define GetModuleFileName FENCELINE_A_OR_W(GetModuleFileName)
#define GetModuleHandle FENCELINE_A_OR_W(GetModuleHandle)
#define GetMonitorInfo FENCELINE_A_OR_W(GetMonitorInfo)
#define GetWindowLong FENCELINE_A_OR_W(GetWindowLong)
#define GetWindowLongPtr FENCELINE_A_OR_W(GetWindowLongPtr)
#define GetWindowText FENCELINE_A_OR_W(GetWindowText)
#define LoadAccelerators FENCELINE_A_OR_W(LoadAccelerators)
#define LoadCursor FENCELINE_A_OR_W(LoadCursor)
#define LoadIcon FENCELINE_A_OR_W(LoadIcon)
#define LoadImage FENCELINE_A_OR_W(LoadImage)
#define LoadLibrary FENCELINE_A_OR_W(LoadLibrary)
#define LoadLibraryEx FENCELINE_A_OR_W(LoadLibraryEx)
#define LoadString FENCELINE_A_OR_W(LoadString)
#define lstrcmp FENCELINE_A_OR_W(lstrcmp)
#define lstrcmpi FENCELINE_A_OR_W(lstrcmpi)
#define lstrcpy FENCELINE_A_OR_W(lstrcpy)
#define lstrlen FENCELINE_A_OR_W(lstrlen)
#define MAKEINTRESOURCE FENCELINE_A_OR_W(MAKEINTRESOURCE)
#define MessageBox FENCELINE_A_OR_W(MessageBox)
#define OutputDebugString FENCELINE_A_OR_W(OutputDebugString)
#define PathAppend FENCELINE_A_OR_W(PathAppend)
#define PathFileExists FENCELINE_A_OR_W(PathFileExists)
#define PathFindExtension FENCELINE_A_OR_W(PathFindExtension)
#define PathFindFileName FENCELINE_A_OR_W(PathFindFileName)
#define PathRemoveFileSpec FENCELINE_A_OR_W(PathRemoveFileSpec)
#define PeekMessage FENCELINE_A_OR_W(PeekMessage)
#define PostMessage FENCELINE_A_OR_W(PostMessage)
#define RegisterClass FENCELINE_A_OR_W(RegisterClass)
#define RegisterClassEx FENCELINE_A_OR_W(RegisterClassEx)
#define SendMessage FENCELINE_A_OR_W(SendMessage)
#define SetConsoleTitle FENCELINE_A_OR_W(SetConsoleTitle)
#define SetCurrentDirectory FENCELINE_A_OR_W(SetCurrentDirectory)
#define SetWindowLong FENCELINE_A_OR_W(SetWindowLong)
#define SetWindowLongPtr FENCELINE_A_OR_W(SetWindowLongPtr)
#define SetWindowText FENCELINE_A_OR_W(SetWindowText)
#define ShellExecute FENCELINE_A_OR_W(ShellExecute)
#define TranslateAccelerator FENCELINE_A_OR_W(TranslateAccelerator)
#define UnregisterClass FENCELINE_A_OR_W(UnregisterClass)
#define WriteConsole FENCELINE_A_OR_W(WriteConsole)
#define wsprintf FENCELINE_A_OR_W(wsprintf)

inline DWORD timeGetTime() noexcept { return GetTickCount(); }
inline UINT timeBeginPeriod(UINT) noexcept { return 0; }
inline UINT timeEndPeriod(UINT) noexcept { return 0; }

// A macro would also rename the method of ID3D12InfoQueue, which is declared before this file.
inline BOOL GetMessage(LPMSG message, HWND window, UINT first, UINT last) { return GetMessageW(message, window, first, last); }
