// The message queue, which is also what counts a program's frames. One pass over it is a turn: it begins a frame,
// reads the inputs, and ends with WM_PAINT or with no message. When a check has had its frames, the window is closed.
#include "desktop.h"
#include "per-thread.h"

#include <algorithm>
#include <utility>

using namespace fenceline;

namespace {
constexpr DWORD FRAME_MILLISECONDS = 16;
// A wait for handles is long enough that a slow frame does not count twice.
constexpr DWORD LONGEST_QUIET = 1000;
constexpr size_t MOST_MESSAGES = 10000;
// The turns for which a program may go on after it was asked to close.
constexpr int PATIENCE = 8;
// The waits with no Present after which the thread that presented is taken to have stopped.
constexpr int MOST_IDLE_WAITS = 60;

struct Timer {
    HWND window;
    UINT_PTR id;
    UINT period;
    TIMERPROC procedure;
    double due;
};

[[clang::no_destroy]] constinit std::vector<MSG> queue;
[[clang::no_destroy]] constinit std::vector<Timer> timers;
HANDLE arrival;
bool quits;
// A message has come, or a turn has fallen due, since the program last looked.
bool hasNews = true;
int exitCode, turnsSinceAskedToClose, idleWaits;
// The thread that last presented with no turn of its own, or 0.
DWORD renderThread;

enum class Turn { over, begun, painting };
PER_THREAD Turn turn;
PER_THREAD bool hasTurnedSincePresent;

void wakeWaiter() {
    hasNews = true;
    if (arrival) SetEvent(arrival);
}

HANDLE arrivalEvent() { return arrival ?: arrival = CreateEventW(nullptr, FALSE, FALSE, nullptr); }
void awaitMessage(DWORD milliseconds) { WaitForSingleObject(arrivalEvent(), milliseconds); }

void beginFrame() {
    if (fenceline_running()) return;
    if (turnsSinceAskedToClose++ >= PATIENCE) ExitProcess(0);
    if (turnsSinceAskedToClose > 1) return;
    if (Window* window = mainWindow()) PostMessageW(window->handle(), WM_CLOSE, 0, 0);
    else PostQuitMessage(0);
}

bool anotherThreadPresents() { return renderThread && renderThread != GetCurrentThreadId() && idleWaits < MOST_IDLE_WAITS; }

void beginTurn() {
    own(turn) = Turn::begun;
    own(hasTurnedSincePresent) = true;
    if (anotherThreadPresents()) idleWaits++, awaitMessage(1);
    else beginFrame();
    followCanvas();
    readDevices();
    if (timers.empty()) return;
    double now = fenceline_now();
    for (Timer& timer : timers)
        if (timer.due <= now) timer.due = now + timer.period, queue.push_back({timer.window, WM_TIMER, timer.id, LPARAM(timer.procedure)});
}

struct Request {
    HWND window;
    UINT first, last;
    bool removes;

    bool operator()(const MSG& message) const {
        return (!window || message.hwnd == window) && (!(first | last) || (message.message >= first && message.message <= last));
    }
};

bool takePosted(MSG& message, const Request& request) {
    hasNews = false;
    std::erase_if(queue, [](const MSG& each) { return each.hwnd && !IsWindow(each.hwnd); });
    if (auto found = std::ranges::find_if(queue, request); found != queue.end()) {
        message = *found;
        if (request.removes) queue.erase(found);
        return true;
    }
    if (!quits) return false;
    message = {nullptr, WM_QUIT, WPARAM(exitCode)};
    quits = !request.removes;
    return true;
}

bool peek(MSG& message, const Request& request) {
    if (takePosted(message, request)) return true;
    // A WM_PAINT that was only validated has drawn nothing, so the frame is still to come.
    if (own(turn) == Turn::over || (own(turn) == Turn::painting && (windowToPaint() || !own(hasTurnedSincePresent)))) {
        beginTurn();
        if (takePosted(message, request)) return true;
    }
    MSG paint = {HWND(windowToPaint()), WM_PAINT};
    bool paints = paint.hwnd && request(paint);
    if (paints) message = paint;
    own(turn) = !paints ? Turn::over : request.removes ? Turn::painting : Turn::begun;
    return paints;
}

void get(MSG& message, const Request& request) {
    while (!peek(message, request)) awaitMessage(FRAME_MILLISECONDS);
}
}

extern "C" void fenceline_presented() {
    hasNews = true;
    if (std::exchange(own(hasTurnedSincePresent), false)) return;
    renderThread = GetCurrentThreadId();
    idleWaits = 0;
    beginFrame();
    readDevices();
    // The window's thread needs time to hear that it should close.
    if (turnsSinceAskedToClose && mainWindow()) Sleep(FRAME_MILLISECONDS);
}

FENCELINE_A_AND_W(BOOL, PeekMessage, (LPMSG message, HWND window, UINT first, UINT last, UINT flags) {
    return peek(*message, {window, first, last, bool(flags & PM_REMOVE)});
});
FENCELINE_A_AND_W(BOOL, GetMessage, (LPMSG message, HWND window, UINT first, UINT last) {
    get(*message, {window, first, last, true});
    return message->message != WM_QUIT;
});
BOOL WaitMessage() {
    MSG message;
    return get(message, {}), TRUE;
}

DWORD MsgWaitForMultipleObjectsEx(DWORD count, const HANDLE* handles, DWORD milliseconds, DWORD kinds, DWORD flags) noexcept {
    Window* window = mainWindow();
    bool hears = kinds && (!window || window->thread == GetCurrentThreadId());
    // A wait for all also needs input, which a user may give at any time.
    if (count && (flags & MWMO_WAITALL || !hears)) return WaitForMultipleObjects(count, handles, flags & MWMO_WAITALL, milliseconds);
    if (!hears) return Sleep(milliseconds), WAIT_TIMEOUT;
    if (count >= MAXIMUM_WAIT_OBJECTS) return failWith(ERROR_INVALID_PARAMETER, WAIT_FAILED);
    HANDLE awaited[MAXIMUM_WAIT_OBJECTS];
    *std::copy_n(handles, count, awaited) = arrivalEvent();
    if (flags & MWMO_INPUTAVAILABLE && (quits || !queue.empty())) hasNews = true;
    // Only a turn reads the inputs and the timers, so one falls due after a quiet spell.
    static DWORD quiet;
    DWORD spell = count && timers.empty() ? LONGEST_QUIET : FRAME_MILLISECONDS;
    while (!hasNews && quiet < spell) {
        DWORD slice = std::min(milliseconds, spell - quiet);
        DWORD result = WaitForMultipleObjects(count + 1, awaited, FALSE, slice);
        if (result < count) return result;
        if (result != WAIT_TIMEOUT) continue;
        quiet += slice;
        if (milliseconds != INFINITE && !(milliseconds -= slice)) return WAIT_TIMEOUT;
    }
    hasNews = false;
    quiet = 0;
    return WAIT_OBJECT_0 + count;
}

FENCELINE_A_AND_W(BOOL, PostMessage, (HWND window, UINT message, WPARAM wParam, LPARAM lParam) noexcept {
    if (window && !windowOf(window)) return FALSE;
    if (queue.size() >= MOST_MESSAGES) return failWith(ERROR_NOT_ENOUGH_QUOTA);
    GetCursorPos(&queue.emplace_back(MSG{window, message, wParam, lParam}).pt);
    return wakeWaiter(), TRUE;
});
void PostQuitMessage(int code) noexcept {
    quits = true;
    exitCode = code;
    wakeWaiter();
}

FENCELINE_A_AND_W(LRESULT, CallWindowProc, (WNDPROC procedure, HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
    return procedure(window, message, wParam, lParam);
});
FENCELINE_A_AND_W(LRESULT, SendMessage, (HWND handle, UINT message, WPARAM wParam, LPARAM lParam) {
    Window* window = windowOf(handle);
    return window ? window->procedure(handle, message, wParam, lParam) : 0;
});
FENCELINE_A_AND_W(LRESULT, DispatchMessage, (const MSG* message) {
    if (message->message == WM_TIMER && message->lParam) return TIMERPROC(message->lParam)(message->hwnd, WM_TIMER, message->wParam, GetTickCount()), 0;
    return message->hwnd ? SendMessageW(message->hwnd, message->message, message->wParam, message->lParam) : 0;
});

UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC procedure) noexcept {
    static UINT_PTR lastId;
    if (!KillTimer(window, id) && !window) id = ++lastId;
    timers.push_back({window, id, milliseconds, procedure, fenceline_now() + milliseconds});
    return id ?: 1;
}
BOOL KillTimer(HWND window, UINT_PTR id) noexcept {
    return std::erase_if(timers, [&](const Timer& timer) { return timer.window == window && timer.id == id; });
}
