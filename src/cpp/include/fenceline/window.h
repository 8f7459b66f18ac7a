// Windows and their messages. The canvas is a window with no frame, at the screen's top left corner.
#pragma once

#include <fenceline/system.h>
#include <fenceline/window-constants.h>

DECLARE_HANDLE(HICON);
DECLARE_HANDLE(HBRUSH);
DECLARE_HANDLE(HMENU);
DECLARE_HANDLE(HRGN);
DECLARE_HANDLE(HACCEL);
DECLARE_HANDLE(HRAWINPUT);
DECLARE_HANDLE(DPI_AWARENESS_CONTEXT);
typedef HICON HCURSOR;
typedef void* HGDIOBJ;
typedef WORD ATOM;
typedef DWORD COLORREF;
typedef UINT_PTR WPARAM;
typedef LONG_PTR LPARAM, LRESULT;
typedef const RECT* LPCRECT;
typedef LRESULT (*WNDPROC)(HWND, UINT, WPARAM, LPARAM);
typedef void (*TIMERPROC)(HWND, UINT, UINT_PTR, DWORD);

typedef struct tagSIZE { LONG cx, cy; } SIZE, *LPSIZE;
typedef struct tagPOINTS { SHORT x, y; } POINTS;
typedef struct tagMSG { HWND hwnd; UINT message; WPARAM wParam; LPARAM lParam; DWORD time; POINT pt; } MSG, *PMSG, *LPMSG;
typedef struct tagMINMAXINFO { POINT ptReserved, ptMaxSize, ptMaxPosition, ptMinTrackSize, ptMaxTrackSize; } MINMAXINFO, *PMINMAXINFO, *LPMINMAXINFO;
typedef struct tagPAINTSTRUCT { HDC hdc; BOOL fErase; RECT rcPaint; BOOL fRestore, fIncUpdate; BYTE rgbReserved[32]; } PAINTSTRUCT, *LPPAINTSTRUCT;
typedef struct tagMONITORINFO { DWORD cbSize; RECT rcMonitor, rcWork; DWORD dwFlags; } MONITORINFO, *LPMONITORINFO;
typedef struct tagTRACKMOUSEEVENT { DWORD cbSize, dwFlags; HWND hwndTrack; DWORD dwHoverTime; } TRACKMOUSEEVENT;

// Raw input tells only how far the mouse has moved.
typedef struct tagRAWINPUTDEVICE { USHORT usUsagePage, usUsage; DWORD dwFlags; HWND hwndTarget; } RAWINPUTDEVICE;
typedef struct tagRAWINPUTHEADER { DWORD dwType, dwSize; HANDLE hDevice; WPARAM wParam; } RAWINPUTHEADER;
typedef struct tagRAWMOUSE { USHORT usFlags, usButtonFlags, usButtonData; ULONG ulRawButtons; LONG lLastX, lLastY; } RAWMOUSE;
typedef struct tagRAWINPUT { RAWINPUTHEADER header; union { RAWMOUSE mouse; } data; } RAWINPUT, *PRAWINPUT;

namespace fenceline {
template <class Char> struct WindowClass {
    UINT style;
    WNDPROC lpfnWndProc;
    int cbClsExtra, cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    const Char *lpszMenuName, *lpszClassName;
};
template <class Char> struct WindowClassEx {
    UINT cbSize, style;
    WNDPROC lpfnWndProc;
    int cbClsExtra, cbWndExtra;
    HINSTANCE hInstance;
    HICON hIcon;
    HCURSOR hCursor;
    HBRUSH hbrBackground;
    const Char *lpszMenuName, *lpszClassName;
    HICON hIconSm;
};
template <class Char> struct Creation {
    LPVOID lpCreateParams;
    HINSTANCE hInstance;
    HMENU hMenu;
    HWND hwndParent;
    int cy, cx, y, x;
    LONG style;
    const Char *lpszName, *lpszClass;
    DWORD dwExStyle;
};
template <class Char> struct NamedMonitor : MONITORINFO { Char szDevice[32]; };
template <class Char> struct DisplayMode {
    Char dmDeviceName[32];
    WORD dmSpecVersion, dmDriverVersion, dmSize, dmDriverExtra;
    DWORD dmFields;
    POINT dmPosition;
    DWORD dmBitsPerPel, dmPelsWidth, dmPelsHeight, dmDisplayFlags, dmDisplayFrequency;
};
}
FENCELINE_A_AND_W_TYPES(WindowClass, WNDCLASS);
FENCELINE_A_AND_W_TYPES(WindowClassEx, WNDCLASSEX);
FENCELINE_A_AND_W_TYPES(Creation, CREATESTRUCT);
FENCELINE_A_AND_W_TYPES(NamedMonitor, MONITORINFOEX);
FENCELINE_A_AND_W_TYPES(DisplayMode, DEVMODE);

#define HWND_TOP ((HWND)0)
#define HWND_DESKTOP ((HWND)0)
#define HWND_TOPMOST ((HWND)-1)
#define HWND_NOTOPMOST ((HWND)-2)
#define _DPI_AWARENESS_CONTEXTS_
#define DPI_AWARENESS_CONTEXT_UNAWARE ((DPI_AWARENESS_CONTEXT)-1)
#define DPI_AWARENESS_CONTEXT_SYSTEM_AWARE ((DPI_AWARENESS_CONTEXT)-2)
#define DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE ((DPI_AWARENESS_CONTEXT)-3)
#define DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 ((DPI_AWARENESS_CONTEXT)-4)
#define MAKEINTRESOURCEA(number) ((LPSTR)(ULONG_PTR)(WORD)(number))
#define MAKEINTRESOURCEW(number) ((LPWSTR)(ULONG_PTR)(WORD)(number))
#define MAKEWPARAM(low, high) ((WPARAM)MAKELONG(low, high))
#define MAKELPARAM(low, high) ((LPARAM)MAKELONG(low, high))
#define MAKELRESULT(low, high) ((LRESULT)MAKELONG(low, high))
#define MAKEPOINTS(lParam) (POINTS{(SHORT)LOWORD(lParam), (SHORT)HIWORD(lParam)})
#define GET_X_LPARAM(lParam) ((int)(short)LOWORD(lParam))
#define GET_Y_LPARAM(lParam) ((int)(short)HIWORD(lParam))
#define GET_WHEEL_DELTA_WPARAM(wParam) ((short)HIWORD(wParam))
#define GET_KEYSTATE_WPARAM(wParam) LOWORD(wParam)
#define GET_XBUTTON_WPARAM(wParam) HIWORD(wParam)

// What calls a window's procedure may throw, as the procedure may.
FENCELINE_A_AND_W(ATOM, RegisterClass, (const WindowClass<Char>* description) noexcept);
FENCELINE_A_AND_W(ATOM, RegisterClassEx, (const WindowClassEx<Char>* description) noexcept);
FENCELINE_A_AND_W(BOOL, UnregisterClass, (const Char* name, HINSTANCE) noexcept);
FENCELINE_A_AND_W(HWND, CreateWindowEx, (DWORD extendedStyle, const Char* className, const Char* title, DWORD style, int x, int y, int width, int height, HWND parent, HMENU menu, HINSTANCE instance, LPVOID parameter));
#define CreateWindowA(...) CreateWindowExA(0, __VA_ARGS__)
#define CreateWindowW(...) CreateWindowExW(0, __VA_ARGS__)
FENCELINE_A_AND_W(LONG_PTR, GetWindowLongPtr, (HWND window, int index) noexcept);
FENCELINE_A_AND_W(LONG_PTR, SetWindowLongPtr, (HWND window, int index, LONG_PTR value) noexcept);
#define GetWindowLongA GetWindowLongPtrA
#define GetWindowLongW GetWindowLongPtrW
#define SetWindowLongA SetWindowLongPtrA
#define SetWindowLongW SetWindowLongPtrW
FENCELINE_A_AND_W(BOOL, SetWindowText, (HWND window, const Char* title) noexcept);
FENCELINE_A_AND_W(int, GetWindowText, (HWND window, Char* title, int room) noexcept);
FENCELINE_A_AND_W(LRESULT, DefWindowProc, (HWND window, UINT message, WPARAM wParam, LPARAM lParam));
FENCELINE_A_AND_W(LRESULT, CallWindowProc, (WNDPROC procedure, HWND window, UINT message, WPARAM wParam, LPARAM lParam));
FENCELINE_A_AND_W(LRESULT, SendMessage, (HWND window, UINT message, WPARAM wParam, LPARAM lParam));
FENCELINE_A_AND_W(BOOL, PostMessage, (HWND window, UINT message, WPARAM wParam, LPARAM lParam) noexcept);
FENCELINE_A_AND_W(BOOL, PeekMessage, (LPMSG message, HWND window, UINT first, UINT last, UINT flags));
FENCELINE_A_AND_W(BOOL, GetMessage, (LPMSG message, HWND window, UINT first, UINT last));
FENCELINE_A_AND_W(LRESULT, DispatchMessage, (const MSG* message));
FENCELINE_A_AND_W(int, MessageBox, (HWND owner, const Char* text, const Char* caption, UINT type) noexcept);
FENCELINE_A_AND_W(BOOL, GetMonitorInfo, (HMONITOR monitor, LPMONITORINFO information) noexcept);
FENCELINE_A_AND_W(BOOL, EnumDisplaySettings, (const Char* device, DWORD index, DisplayMode<Char>* mode) noexcept);

extern "C" {
BOOL DestroyWindow(HWND window);
BOOL ShowWindow(HWND window, int command);
BOOL UpdateWindow(HWND window);
BOOL SetWindowPos(HWND window, HWND after, int x, int y, int width, int height, UINT flags);
BOOL IsWindow(HWND window) noexcept;
HWND GetActiveWindow() noexcept;
HWND GetDesktopWindow() noexcept;
BOOL GetClientRect(HWND window, LPRECT area) noexcept;
BOOL InvalidateRect(HWND window, const RECT* area, BOOL erase) noexcept;
BOOL ValidateRect(HWND window, const RECT* area) noexcept;
HDC BeginPaint(HWND window, LPPAINTSTRUCT paint) noexcept;
void PostQuitMessage(int code) noexcept;
BOOL TranslateMessage(const MSG* message) noexcept;
BOOL WaitMessage();
DWORD MsgWaitForMultipleObjectsEx(DWORD count, const HANDLE* handles, DWORD milliseconds, DWORD kinds, DWORD flags) noexcept;
UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC procedure) noexcept;
BOOL KillTimer(HWND window, UINT_PTR id) noexcept;
SHORT GetAsyncKeyState(int key) noexcept;
SHORT GetKeyState(int key) noexcept;
BOOL GetKeyboardState(PBYTE keys) noexcept;
BOOL GetCursorPos(LPPOINT place) noexcept;
BOOL SetCursorPos(int x, int y) noexcept;
BOOL RegisterRawInputDevices(const RAWINPUTDEVICE* devices, UINT count, UINT size) noexcept;
UINT GetRawInputData(HRAWINPUT input, UINT command, LPVOID data, PUINT size, UINT headerSize) noexcept;
int ShowCursor(BOOL show) noexcept;
HWND SetCapture(HWND window) noexcept;
HWND GetCapture() noexcept;
int GetSystemMetrics(int index) noexcept;
int GetDeviceCaps(HDC screen, int index) noexcept;
}

inline DWORD MsgWaitForMultipleObjects(DWORD count, const HANDLE* handles, BOOL waitAll, DWORD milliseconds, DWORD kinds) noexcept {
    return MsgWaitForMultipleObjectsEx(count, handles, milliseconds, kinds, waitAll ? MWMO_WAITALL : 0);
}
inline BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL) { return SetWindowPos(window, nullptr, x, y, width, height, 0); }
inline BOOL RedrawWindow(HWND window, const RECT* area, HRGN, UINT flags) { return InvalidateRect(window, area, FALSE) && (!(flags & RDW_UPDATENOW) || UpdateWindow(window)); }
inline BOOL IsWindowVisible(HWND window) noexcept { return (GetWindowLongW(window, GWL_STYLE) & WS_VISIBLE) != 0; }
inline BOOL GetWindowRect(HWND window, LPRECT area) noexcept { return GetClientRect(window, area); }
inline BOOL EndPaint(HWND, const PAINTSTRUCT*) noexcept { return TRUE; }
inline BOOL ReleaseCapture() noexcept { return SetCapture(nullptr), TRUE; }
inline BOOL SetRect(LPRECT area, int left, int top, int right, int bottom) noexcept { return *area = {left, top, right, bottom}, TRUE; }
inline BOOL OffsetRect(LPRECT area, int x, int y) noexcept { return SetRect(area, area->left + x, area->top + y, area->right + x, area->bottom + y); }
inline BOOL PtInRect(const RECT* area, POINT at) noexcept { return at.x >= area->left && at.x < area->right && at.y >= area->top && at.y < area->bottom; }

// With no frame and no other program, these have nothing to change.
inline BOOL AdjustWindowRect(LPRECT, DWORD, BOOL) noexcept { return TRUE; }
inline BOOL AdjustWindowRectEx(LPRECT, DWORD, BOOL, DWORD) noexcept { return TRUE; }
inline BOOL AdjustWindowRectExForDpi(LPRECT, DWORD, BOOL, DWORD, UINT) noexcept { return TRUE; }
inline BOOL ScreenToClient(HWND window, LPPOINT) noexcept { return IsWindow(window); }
inline BOOL ClientToScreen(HWND window, LPPOINT) noexcept { return IsWindow(window); }
inline BOOL IsWindowUnicode(HWND window) noexcept { return IsWindow(window); }
inline BOOL IsIconic(HWND) noexcept { return FALSE; }
inline BOOL IsZoomed(HWND) noexcept { return FALSE; }
inline HWND GetForegroundWindow() noexcept { return GetActiveWindow(); }
inline HWND GetFocus() noexcept { return GetActiveWindow(); }
inline HWND SetFocus(HWND) noexcept { return GetActiveWindow(); }
inline HWND SetActiveWindow(HWND) noexcept { return GetActiveWindow(); }
inline BOOL SetForegroundWindow(HWND window) noexcept { return IsWindow(window); }
inline BOOL BringWindowToTop(HWND window) noexcept { return IsWindow(window); }
inline HWND GetConsoleWindow() noexcept { return nullptr; }
inline BOOL ClipCursor(const RECT*) noexcept { return TRUE; }
inline BOOL TrackMouseEvent(TRACKMOUSEEVENT*) noexcept { return TRUE; }
inline LPARAM GetMessageExtraInfo() noexcept { return 0; }

// One monitor, at 100%.
inline HMONITOR MonitorFromWindow(HWND, DWORD) noexcept { return HMONITOR(1); }
inline HMONITOR MonitorFromPoint(POINT, DWORD) noexcept { return HMONITOR(1); }
inline HDC GetDC(HWND) noexcept { return HDC(1); }
inline int ReleaseDC(HWND, HDC) noexcept { return TRUE; }
inline UINT GetDpiForWindow(HWND) noexcept { return USER_DEFAULT_SCREEN_DPI; }
inline UINT GetDpiForSystem() noexcept { return USER_DEFAULT_SCREEN_DPI; }
inline BOOL SetProcessDPIAware() noexcept { return TRUE; }
inline BOOL SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT) noexcept { return TRUE; }
inline DPI_AWARENESS_CONTEXT SetThreadDpiAwarenessContext(DPI_AWARENESS_CONTEXT) noexcept { return DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2; }
FENCELINE_A_AND_W(inline LONG, ChangeDisplaySettings, (DisplayMode<Char>*, DWORD) noexcept { return DISP_CHANGE_SUCCESSFUL; });

// Icons, cursors and brushes are never drawn, so their handles hold nothing.
FENCELINE_A_AND_W(inline HICON, LoadIcon, (HINSTANCE, const Char*) noexcept { return HICON(1); });
FENCELINE_A_AND_W(inline HCURSOR, LoadCursor, (HINSTANCE, const Char*) noexcept { return HCURSOR(1); });
FENCELINE_A_AND_W(inline HANDLE, LoadImage, (HINSTANCE, const Char*, UINT, int, int, UINT) noexcept { return HANDLE(1); });
inline HCURSOR SetCursor(HCURSOR) noexcept { return HCURSOR(1); }
inline HGDIOBJ GetStockObject(int) noexcept { return HGDIOBJ(1); }
inline HBRUSH GetSysColorBrush(int) noexcept { return HBRUSH(1); }
inline HBRUSH CreateSolidBrush(COLORREF) noexcept { return HBRUSH(1); }
inline BOOL DeleteObject(HGDIOBJ) noexcept { return TRUE; }
