// What the windows, their messages and the input devices share.
#pragma once

#include "text.h"

#include <fenceline/threads.h>
#include <vector>

namespace fenceline {
struct Window {
    WNDPROC procedure;
    std::string title;
    HINSTANCE instance;
    DWORD style, extendedStyle;
    SIZE size;
    std::vector<LONG_PTR> extra;
    LONG_PTR userData = 0;
    DWORD thread = GetCurrentThreadId();
    bool needsPaint = false, hasBeenShown = false, isBeingDestroyed = false;
    HWND handle() { return HWND(this); }
};

// Null, with the last error set, if there is no such window now.
Window* windowOf(HWND handle);
// The window that is the canvas: the one first shown, or else first made, that has no parent.
Window* mainWindow();
Window* windowToPaint();
// The input `size`, or 0 by 0 without one.
SIZE canvasSize();
// Resizes the main window if the canvas has changed, and if a user could resize it.
void followCanvas();
// Posts the keys and the mouse's moves that have come since the last call.
void readDevices();
}
