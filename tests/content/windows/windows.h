// The Win32 declarations that listings use and directx-headers-dev lacks. They are compiled, never linked.
#pragma once

// The adapter makes HWND an int. On Windows it is a pointer.
#define HWND AdapterHWND
#include <wsl/winadapter.h>
#undef HWND
DECLARE_HANDLE(HWND);

#define CALLBACK
#define INFINITE 0xFFFFFFFF
#define WAIT_OBJECT_0 0
#define WAIT_TIMEOUT 258
#define WAIT_FAILED 0xFFFFFFFF
#define CreateEvent CreateEventW
#define HRESULT_FROM_WIN32(x) ((HRESULT)((x) == 0 ? 0 : ((x) & 0xFFFF) | 0x80070000))

HANDLE CreateEventW(SECURITY_ATTRIBUTES*, BOOL manualReset, BOOL initialState, LPCWSTR name);
BOOL SetEvent(HANDLE);
BOOL ResetEvent(HANDLE);
BOOL CloseHandle(HANDLE);
DWORD WaitForSingleObject(HANDLE, DWORD milliseconds);
DWORD WaitForSingleObjectEx(HANDLE, DWORD milliseconds, BOOL alertable);
DWORD WaitForMultipleObjects(DWORD count, const HANDLE*, BOOL waitAll, DWORD milliseconds);
DWORD GetLastError();
void Sleep(DWORD milliseconds);
void OutputDebugStringA(LPCSTR);
void OutputDebugStringW(LPCWSTR);
BOOL GetClientRect(HWND, RECT*);
BOOL QueryPerformanceCounter(LARGE_INTEGER*);
BOOL QueryPerformanceFrequency(LARGE_INTEGER*);
