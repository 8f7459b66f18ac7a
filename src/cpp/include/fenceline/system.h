// The process, its text and its console, and COM's start-up.
#pragma once

#include <fenceline/characters.h>

typedef HANDLE HLOCAL, HGLOBAL;
typedef INT_PTR (*FARPROC)();
typedef wchar_t OLECHAR, *BSTR, *LPOLESTR;
typedef union _ULARGE_INTEGER {
    struct { DWORD LowPart, HighPart; };
    ULONGLONG QuadPart;
} ULARGE_INTEGER, *PULARGE_INTEGER;
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME, *LPSYSTEMTIME;

constexpr int CP_ACP = 0, CP_OEMCP = 1, CP_UTF8 = 65001, MB_PRECOMPOSED = 1, MB_ERR_INVALID_CHARS = 8, WC_ERR_INVALID_CHARS = 0x80,
    WC_NO_BEST_FIT_CHARS = 0x400, LMEM_FIXED = 0, LMEM_ZEROINIT = 0x40, LPTR = 0x40, HEAP_ZERO_MEMORY = 8, LOAD_LIBRARY_SEARCH_SYSTEM32 = 0x800,
    COINIT_MULTITHREADED = 0, COINITBASE_MULTITHREADED = 0, COINIT_APARTMENTTHREADED = 2, COINIT_DISABLE_OLE1DDE = 4, COINIT_SPEED_OVER_MEMORY = 8,
    CLSCTX_INPROC_SERVER = 1, CLSCTX_INPROC = 3, CLSCTX_ALL = 0x17;
constexpr int FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8, BACKGROUND_BLUE = 0x10,
    BACKGROUND_GREEN = 0x20, BACKGROUND_RED = 0x40, BACKGROUND_INTENSITY = 0x80;
constexpr DWORD ATTACH_PARENT_PROCESS = DWORD(-1);
inline constexpr GUID GUID_NULL = {};

#define LOBYTE(value) ((BYTE)(DWORD_PTR)(value))
#define HIBYTE(value) ((BYTE)((DWORD_PTR)(value) >> 8))
#define LOWORD(value) ((WORD)(DWORD_PTR)(value))
#define HIWORD(value) ((WORD)((DWORD_PTR)(value) >> 16))
#define MAKEWORD(low, high) ((WORD)(LOBYTE(low) | LOBYTE(high) << 8))
#define MAKELONG(low, high) ((LONG)(LOWORD(low) | (DWORD)LOWORD(high) << 16))

extern "C" {
int MultiByteToWideChar(UINT page, DWORD flags, LPCCH from, int length, LPWSTR to, int room) noexcept;
int WideCharToMultiByte(UINT page, DWORD flags, LPCWCH from, int length, LPSTR to, int room, LPCCH fallback, LPBOOL usedFallback) noexcept;
LPWSTR* CommandLineToArgvW(LPCWSTR line, int* count) noexcept;
FARPROC GetProcAddress(HMODULE module, LPCSTR name) noexcept;
HLOCAL LocalAlloc(UINT flags, SIZE_T size) noexcept;
HLOCAL LocalFree(HLOCAL memory) noexcept;
void GetSystemTime(LPSYSTEMTIME time) noexcept;
[[noreturn]] void ExitProcess(UINT code) noexcept;
[[noreturn]] void DebugBreak() noexcept;
extern int __argc;
extern char** __argv;
extern wchar_t** __wargv;
}
FENCELINE_A_AND_W(void, OutputDebugString, (const Char* text) noexcept);
FENCELINE_A_AND_W(Char*, GetCommandLine, () noexcept);
FENCELINE_A_AND_W(HMODULE, GetModuleHandle, (const Char* name) noexcept);
FENCELINE_A_AND_W(DWORD, GetModuleFileName, (HMODULE module, Char* path, DWORD room) noexcept);
FENCELINE_A_AND_W(HMODULE, LoadLibrary, (const Char* name) noexcept);
FENCELINE_A_AND_W(HMODULE, LoadLibraryEx, (const Char* name, HANDLE, DWORD flags) noexcept);
FENCELINE_A_AND_W(DWORD, GetEnvironmentVariable, (const Char* name, Char* value, DWORD room) noexcept);
FENCELINE_A_AND_W(int, lstrlen, (const Char* text) noexcept);
FENCELINE_A_AND_W(int, lstrcmp, (const Char* one, const Char* other) noexcept);
FENCELINE_A_AND_W(int, lstrcmpi, (const Char* one, const Char* other) noexcept);
FENCELINE_A_AND_W(Char*, lstrcpy, (Char* to, const Char* from) noexcept);
FENCELINE_A_AND_W(int, wsprintf, (Char* to, const Char* format, ...) noexcept);

inline void GetLocalTime(LPSYSTEMTIME time) noexcept { GetSystemTime(time); }
inline HANDLE GetCurrentProcess() noexcept { return HANDLE(-1); }
inline DWORD GetCurrentProcessId() noexcept { return 4096; }
inline BOOL IsDebuggerPresent() noexcept { return FALSE; }
inline BOOL FreeLibrary(HMODULE module) noexcept { return module != nullptr; }
inline HANDLE GetProcessHeap() noexcept { return HANDLE(-2); }
inline LPVOID HeapAlloc(HANDLE, DWORD flags, SIZE_T size) noexcept { return LocalAlloc(flags & HEAP_ZERO_MEMORY ? LMEM_ZEROINIT : 0, size); }
inline BOOL HeapFree(HANDLE, DWORD, LPVOID memory) noexcept { return !LocalFree(memory); }
inline HGLOBAL GlobalAlloc(UINT flags, SIZE_T size) noexcept { return LocalAlloc(flags, size); }
inline HGLOBAL GlobalFree(HGLOBAL memory) noexcept { return LocalFree(memory); }
inline LPVOID GlobalLock(HGLOBAL memory) noexcept { return memory; }
inline BOOL GlobalUnlock(HGLOBAL) noexcept { return FALSE; }
inline LPVOID CoTaskMemAlloc(SIZE_T size) noexcept { return LocalAlloc(0, size); }
inline void CoTaskMemFree(LPVOID memory) noexcept { LocalFree(memory); }
inline int MulDiv(int value, int times, int over) noexcept { return over ? int(__builtin_round(double(value) * times / over)) : -1; }

// The log is the console, and is always there.
inline BOOL AllocConsole() noexcept { return TRUE; }
inline BOOL AttachConsole(DWORD) noexcept { return TRUE; }
inline BOOL FreeConsole() noexcept { return TRUE; }
inline BOOL SetConsoleOutputCP(UINT) noexcept { return TRUE; }
FENCELINE_A_AND_W(inline BOOL, SetConsoleTitle, (const Char*) noexcept { return TRUE; });
inline BOOL SetConsoleTextAttribute(HANDLE, WORD) noexcept { return TRUE; }

// COM needs no setting up, and its one class is the factory of wincodec.h.
inline HRESULT CoInitialize(LPVOID) noexcept { return S_OK; }
inline HRESULT CoInitializeEx(LPVOID, DWORD) noexcept { return S_OK; }
enum RO_INIT_TYPE { RO_INIT_SINGLETHREADED = 0, RO_INIT_MULTITHREADED = 1 };
inline HRESULT RoInitialize(RO_INIT_TYPE) noexcept { return S_OK; }
inline void RoUninitialize() noexcept {}
inline void CoUninitialize() noexcept {}
extern "C" HRESULT CoCreateInstance(REFCLSID, IUnknown* outer, DWORD context, REFIID id, LPVOID* object) noexcept;

// The adapter is never taken away, so there is nothing to prepare for.
inline HRESULT DXGIDeclareAdapterRemovalSupport() noexcept { return S_OK; }
