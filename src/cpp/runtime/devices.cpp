// The keyboard and the mouse, from the input `window`.
#include "desktop.h"

#include <algorithm>
#include <span>
#include <utility>

using namespace fenceline;

// Leaves `size` as it is until something has been presented.
FENCELINE_IMPORT(bufferSize) void host_buffer_size(SIZE* size) noexcept;

namespace {
constexpr int MOST_EVENTS = 64;
constexpr BYTE DOWN = 0x80, TOGGLED = 1;
struct Event { double serial, message, wParam, lParam; };

double lastSerial;
BYTE keys[256];
bool wasPressed[256];
// A page cannot move the real pointer, so SetCursorPos moves ours away from it.
POINT pointer, displacement;
bool hasPointer, postsRawMoves;
HWND capture;
int cursorShows;

void setKey(BYTE key, bool isDown) {
    if (isDown && !(keys[key] & DOWN)) keys[key] ^= TOGGLED, wasPressed[key] = true;
    keys[key] = (keys[key] & TOGGLED) | (isDown ? DOWN : 0);
}

void noteKey(BYTE key, bool isDown) {
    setKey(key, isDown);
    if (key >= VK_SHIFT && key <= VK_MENU) setKey(VK_LSHIFT + 2 * (key - VK_SHIFT), isDown);
}

// Gives the position in the picture's own pixels, which are the window's unless the program ignores its resizing.
LPARAM noteMouse(WPARAM buttons, LPARAM position, Window* window) {
    setKey(VK_LBUTTON, buttons & MK_LBUTTON);
    setKey(VK_RBUTTON, buttons & MK_RBUTTON);
    setKey(VK_MBUTTON, buttons & MK_MBUTTON);
    POINT before = std::exchange(pointer, {GET_X_LPARAM(position), GET_Y_LPARAM(position)});
    if (SIZE canvas = canvasSize(); window && canvas.cx && canvas.cy) {
        SIZE own = window->size;
        host_buffer_size(&own);
        pointer = {MulDiv(pointer.x, own.cx, canvas.cx), MulDiv(pointer.y, own.cy, canvas.cy)};
    }
    // The handle of a raw input is the move itself.
    LPARAM move = std::exchange(hasPointer, true) ? MAKELPARAM(pointer.x - before.x, pointer.y - before.y) : 0;
    if (window && move && postsRawMoves) PostMessageW(window->handle(), WM_INPUT, 0, move);
    return MAKELPARAM(pointer.x + displacement.x, pointer.y + displacement.y);
}

// On a keyboard of the United States.
char characterOf(WPARAM key) {
    bool isShifted = keys[VK_SHIFT] & DOWN;
    if (key >= 'A' && key <= 'Z') return keys[VK_CONTROL] & DOWN ? key - 'A' + 1 : isShifted ? key : tolower(key);
    if (key >= '0' && key <= '9') return isShifted ? ")!@#$%^&*("[key - '0'] : key;
    if (key >= VK_NUMPAD0 && key <= VK_DIVIDE) return "0123456789*+,-./"[key - VK_NUMPAD0];
    if (key >= VK_OEM_1 && key <= VK_OEM_3) return (isShifted ? ":+<_>?~" : ";=,-./`")[key - VK_OEM_1];
    if (key >= VK_OEM_4 && key <= VK_OEM_7) return (isShifted ? "{|}\"" : "[\\]'")[key - VK_OEM_4];
    return key == VK_SPACE || key == VK_RETURN || key == VK_BACK || key == VK_TAB || key == VK_ESCAPE ? key : 0;
}
}

void fenceline::readDevices() {
    Event events[MOST_EVENTS];
    int count = fenceline_input("window", &events->serial, 4 * MOST_EVENTS) / 4;
    for (const Event* event = events; event < events + count; event++) {
        if (event->serial <= lastSerial) continue;
        lastSerial = event->serial;
        UINT message = event->message;
        WPARAM wParam = (long long)event->wParam;
        LPARAM lParam = (long long)event->lParam;
        Window* window = mainWindow();
        if (message == WM_KEYDOWN || message == WM_SYSKEYDOWN) noteKey(wParam, true);
        if (message == WM_KEYUP || message == WM_SYSKEYUP) noteKey(wParam, false);
        if (message >= WM_MOUSEFIRST && message <= WM_MOUSELAST) lParam = noteMouse(wParam, lParam, window);
        if (window) PostMessageW(window->handle(), message, wParam, lParam);
    }
}

BOOL TranslateMessage(const MSG* message) noexcept {
    if (message->message != WM_KEYDOWN && message->message != WM_SYSKEYDOWN) return FALSE;
    if (char character = characterOf(message->wParam)) PostMessageW(message->hwnd, message->message == WM_KEYDOWN ? WM_CHAR : WM_SYSCHAR, character, message->lParam);
    return TRUE;
}

SHORT GetKeyState(int key) noexcept { return (signed char)keys[BYTE(key)]; }
SHORT GetAsyncKeyState(int key) noexcept { return (keys[BYTE(key)] & DOWN) << 8 | std::exchange(wasPressed[BYTE(key)], false); }
BOOL GetKeyboardState(PBYTE state) noexcept { return std::ranges::copy(keys, state), TRUE; }

BOOL GetCursorPos(LPPOINT place) noexcept { return *place = {pointer.x + displacement.x, pointer.y + displacement.y}, TRUE; }
BOOL SetCursorPos(int x, int y) noexcept { return displacement = {x - pointer.x, y - pointer.y}, TRUE; }
BOOL RegisterRawInputDevices(const RAWINPUTDEVICE* devices, UINT count, UINT) noexcept {
    constexpr int DESKTOP_PAGE = 1, MOUSE_USAGE = 2;
    for (const RAWINPUTDEVICE& device : std::span(devices, count))
        if (device.usUsagePage == DESKTOP_PAGE && device.usUsage == MOUSE_USAGE) postsRawMoves = !(device.dwFlags & RIDEV_REMOVE);
    return TRUE;
}
UINT GetRawInputData(HRAWINPUT move, UINT, LPVOID data, PUINT size, UINT) noexcept {
    if (!data) return *size = sizeof(RAWINPUT), 0;
    if (*size < sizeof(RAWINPUT)) return failWith(ERROR_INSUFFICIENT_BUFFER, -1);
    *(RAWINPUT*)data = {{RIM_TYPEMOUSE, sizeof(RAWINPUT)}, {{.lLastX = GET_X_LPARAM(move), .lLastY = GET_Y_LPARAM(move)}}};
    return sizeof(RAWINPUT);
}
int ShowCursor(BOOL show) noexcept { return cursorShows += show ? 1 : -1; }
HWND SetCapture(HWND window) noexcept { return std::exchange(capture, window); }
HWND GetCapture() noexcept { return capture; }
