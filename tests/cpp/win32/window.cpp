// A window's life and its queue. It holds on Windows too.
#define UNICODE
#include <windows.h>
#include <algorithm>
#include <assert.h>
#include <stdio.h>
#include <vector>

std::vector<UINT> heard;
bool validates;

LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
    heard.push_back(message);
    if (message == WM_NCCREATE) SetWindowLongPtr(window, GWLP_USERDATA, LONG_PTR(LPCREATESTRUCT(lParam)->lpCreateParams));
    if (message == WM_CREATE && !GetWindowLongPtr(window, GWLP_USERDATA)) return -1;
    if (message == WM_PAINT && !validates) return 0;
    if (message == WM_DESTROY && GetWindowLongPtr(window, GWLP_USERDATA)) PostQuitMessage(7);
    return message == WM_APP ? wParam + lParam : DefWindowProc(window, message, wParam, lParam);
}

bool heardInOrder(std::vector<UINT> wanted) {
    auto at = heard.begin();
    for (UINT message : wanted) at = std::find(at, heard.end(), message);
    return at != heard.end();
}

int main() {
    WNDCLASSEX kind = {sizeof kind, 0, procedure};
    kind.lpszClassName = L"Test";
    assert(RegisterClassEx(&kind) && !RegisterClassEx(&kind) && GetLastError() == ERROR_CLASS_ALREADY_EXISTS);
    auto create = [](LPCWSTR name, void* data) { return CreateWindow(name, L"Title", WS_POPUP, 0, 0, 320, 200, nullptr, nullptr, nullptr, data); };
    assert(!create(L"Other", &kind));
    assert(!create(L"Test", nullptr) && heardInOrder({WM_NCCREATE, WM_CREATE, WM_NCDESTROY}));

    heard.clear();
    HWND window = create(L"TEST", &kind);
    assert(GetWindowLongPtr(window, GWLP_USERDATA) == LONG_PTR(&kind) && !IsWindowVisible(window));
    assert(!ShowWindow(window, SW_SHOW) && heardInOrder({WM_CREATE, WM_ACTIVATE}) && heardInOrder({WM_CREATE, WM_SIZE}));
    RECT area;
    assert(SetWindowPos(window, nullptr, 0, 0, 300, 100, SWP_NOMOVE) && GetClientRect(window, &area) && area.right == 300 && area.bottom == 100);
    char title[4];
    assert(GetWindowTextA(window, title, 4) == 3 && !strcmp(title, "Tit"));
    assert(SendMessage(window, WM_APP, 2, 3) == 5);

    MSG message;
    PostMessage(window, WM_USER, 1, 0);
    PostMessage(window, WM_USER + 1, 2, 0);
    assert(PeekMessage(&message, window, WM_USER + 1, WM_USER + 1, PM_NOREMOVE) && message.wParam == 2);
    assert(GetMessage(&message, nullptr, WM_USER, WM_APP) && message.wParam == 1);
    assert(GetMessage(&message, nullptr, WM_USER, WM_APP) && message.wParam == 2);

    auto paints = [&] { return PeekMessage(&message, window, WM_PAINT, WM_PAINT, PM_REMOVE) && (DispatchMessage(&message), true); };
    assert(paints() && paints());
    validates = true;
    assert(paints() && !paints());
    assert(InvalidateRect(window, nullptr, FALSE) && paints() && !paints());

    HANDLE event = CreateEvent(nullptr, FALSE, FALSE, nullptr);
    auto awaited = [&](DWORD milliseconds) { return MsgWaitForMultipleObjects(1, &event, FALSE, milliseconds, QS_POSTMESSAGE); };
    assert(awaited(5) == WAIT_TIMEOUT && SetEvent(event) && awaited(INFINITE) == WAIT_OBJECT_0);
    assert(PostMessage(window, WM_USER, 0, 0) && awaited(INFINITE) == WAIT_OBJECT_0 + 1);
    assert(PeekMessage(&message, window, WM_USER, WM_USER, PM_NOREMOVE) && awaited(0) == WAIT_TIMEOUT);
    assert(MsgWaitForMultipleObjectsEx(0, nullptr, 0, QS_POSTMESSAGE, MWMO_INPUTAVAILABLE) == WAIT_OBJECT_0);

    SetTimer(window, 5, 20, nullptr);
    assert(GetMessage(&message, window, WM_TIMER, WM_TIMER) && message.wParam == 5 && KillTimer(window, 5));

    PostMessage(window, WM_CLOSE, 0, 0);
    while (GetMessage(&message, nullptr, 0, 0)) DispatchMessage(&message);
    assert(message.wParam == 7 && heardInOrder({WM_CLOSE, WM_DESTROY, WM_NCDESTROY}));
    assert(!IsWindow(window) && !PostMessage(window, WM_USER, 0, 0) && GetLastError() == ERROR_INVALID_WINDOW_HANDLE);
    printf("done\n");
}
