// What a desktop may have and this one has not. Each call answers as Windows does when the thing is not there.
#pragma once

#include <fenceline/errors.h>
#include <fenceline/window.h>

// The clipboard cannot be opened, and nothing can be launched.
constexpr int CF_TEXT = 1, CF_UNICODETEXT = 13, GMEM_MOVEABLE = 2, SE_ERR_ACCESSDENIED = 5;
inline BOOL OpenClipboard(HWND) noexcept { return SetLastError(ERROR_ACCESS_DENIED), FALSE; }
inline BOOL CloseClipboard() noexcept { return FALSE; }
inline BOOL EmptyClipboard() noexcept { return FALSE; }
inline HANDLE GetClipboardData(UINT) noexcept { return nullptr; }
inline HANDLE SetClipboardData(UINT, HANDLE) noexcept { return nullptr; }
FENCELINE_A_AND_W(inline HINSTANCE, ShellExecute, (HWND, const Char*, const Char*, const Char*, const Char*, INT) noexcept { return HINSTANCE(SE_ERR_ACCESSDENIED); });

// A program's .rc file is not read.
typedef INT_PTR (*DLGPROC)(HWND, UINT, WPARAM, LPARAM);
FENCELINE_A_AND_W(inline int, LoadString, (HINSTANCE, UINT, Char* text, int room) noexcept { return room > 0 ? *text = 0 : 0; });
FENCELINE_A_AND_W(inline HACCEL, LoadAccelerators, (HINSTANCE, const Char*) noexcept { return nullptr; });
FENCELINE_A_AND_W(inline int, TranslateAccelerator, (HWND, HACCEL, LPMSG) noexcept { return 0; });
FENCELINE_A_AND_W(inline INT_PTR, DialogBox, (HINSTANCE, const Char*, HWND, DLGPROC) noexcept { return -1; });
inline BOOL EndDialog(HWND, INT_PTR) noexcept { return FALSE; }

// No input method, and no locale.
DECLARE_HANDLE(HIMC);
DECLARE_HANDLE(HKL);
typedef DWORD LCID;
struct COMPOSITIONFORM { DWORD dwStyle; POINT ptCurrentPos; RECT rcArea; };
struct CANDIDATEFORM { DWORD dwIndex, dwStyle; POINT ptCurrentPos; RECT rcArea; };
constexpr int CFS_FORCE_POSITION = 0x20, CFS_CANDIDATEPOS = 0x40, GCS_RESULTSTR = 0x800, SORT_DEFAULT = 0, LOCALE_RETURN_NUMBER = 0x20000000,
    LOCALE_IDEFAULTANSICODEPAGE = 0x1004;
#define MAKELCID(language, order) ((LCID)MAKELONG(language, order))
inline HIMC ImmGetContext(HWND) noexcept { return nullptr; }
inline BOOL ImmReleaseContext(HWND, HIMC) noexcept { return FALSE; }
inline BOOL ImmSetCompositionWindow(HIMC, COMPOSITIONFORM*) noexcept { return FALSE; }
inline BOOL ImmSetCandidateWindow(HIMC, CANDIDATEFORM*) noexcept { return FALSE; }
inline HKL GetKeyboardLayout(DWORD) noexcept { return nullptr; }
inline BOOL IsDBCSLeadByte(BYTE) noexcept { return FALSE; }
FENCELINE_A_AND_W(inline int, GetLocaleInfo, (LCID, DWORD, Char*, int) noexcept { return 0; });

// No compositor.
struct DWM_BLURBEHIND { DWORD dwFlags; BOOL fEnable; HRGN hRgnBlur; BOOL fTransitionOnMaximized; };
constexpr int DWM_BB_ENABLE = 1, DWM_BB_BLURREGION = 2;
inline HRESULT DwmIsCompositionEnabled(BOOL* isEnabled) noexcept { return *isEnabled = FALSE, S_OK; }
inline HRESULT DwmGetColorizationColor(DWORD*, BOOL*) noexcept { return E_NOTIMPL; }
inline HRESULT DwmEnableBlurBehindWindow(HWND, const DWM_BLURBEHIND*) noexcept { return E_NOTIMPL; }
inline HRESULT DwmSetWindowAttribute(HWND, DWORD, LPCVOID, DWORD) noexcept { return E_NOTIMPL; }
inline HRGN CreateRectRgn(int, int, int, int) noexcept { return nullptr; }

// For RtlVerifyVersionInfo, which programs look for in a library and do without.
typedef struct _OSVERSIONINFOEXW {
    DWORD dwOSVersionInfoSize, dwMajorVersion, dwMinorVersion, dwBuildNumber, dwPlatformId;
    WCHAR szCSDVersion[128];
} OSVERSIONINFOEXW, RTL_OSVERSIONINFOEXW;
constexpr int VER_MINORVERSION = 1, VER_MAJORVERSION = 2, VER_GREATER_EQUAL = 3;
#define VER_SET_CONDITION(mask, field, condition) ((mask) |= (ULONGLONG)(condition) << 3 * __builtin_ctz(field))
