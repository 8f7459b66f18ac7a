#include "cases.h"
#include <atomic>
#include <barrier>
#include <condition_variable>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <latch>
#include <memory>
#include <mutex>
#include <semaphore>
#include <shared_mutex>
#include <string>
#include <thread>

using namespace std::chrono_literals;

template <class Work> void twice(Work work)
{
    std::thread one(work), other(work);
    one.join();
    other.join();
}

CASE(locked) {
    std::mutex mutex;
    std::string text;
    twice([&] { std::lock_guard lock(mutex); text.append("a word that is too long to lie in the string itself"); });
    assert(text.size() == 102);
}

CASE(plainRace) {
    struct { int total = 0; } sums;
    twice([&] { sums.total += 1; }); // here
    assert(sums.total == 2); // harm
}

CASE(libraryRace) {
    std::string text;
    twice([&] { text.append("x", 1); }); // here
}

CASE(stackRace) {
    int frame = 0, seen = 0;
    std::thread other([&] { seen = frame; }); // here
    frame = 1;
    other.join();
}

CASE(inversion) {
    std::mutex first, second;
    std::thread other([&] { std::lock_guard a(second); std::lock_guard b(first); });
    { std::lock_guard a(first); std::lock_guard b(second); }
    other.join();
}

CASE(lostWakeUp) {
    std::mutex mutex;
    std::condition_variable ready;
    std::thread other([&] { ready.notify_one(); });
    { std::unique_lock lock(mutex); ready.wait(lock); } // here
    other.join();
}

CASE(timedWait) {
    std::mutex mutex;
    std::condition_variable ready;
    std::unique_lock lock(mutex);
    const auto start = std::chrono::steady_clock::now();
    assert(!ready.wait_for(lock, 20ms, [] { return false; }));
    assert(std::chrono::steady_clock::now() - start >= 20ms);
}

CASE(published) {
    std::atomic<bool> ready = false;
    volatile bool alsoReady = false;
    int first = 0, second = 0;
    std::thread other([&] { first = 1; ready = true; second = 2; alsoReady = true; });
    while (!ready) {}
    assert(first == 1);
    while (!alsoReady) {}
    assert(second == 2);
    other.join();
}

CASE(checkThenAct) {
    std::atomic<int> count = 0;
    twice([&] { count = count + 1; });
    assert(count == 2); // here
}

std::atomic<int> ended;
struct Counted { int value = 5; ~Counted() { ended++; } };
thread_local Counted own;
thread_local int zeros[3];

CASE(threadLocals) {
    own.value = 9;
    twice([] {
        thread_local std::string name = "new";
        name += "er", own.value++, zeros[2]++;
        std::this_thread::yield();
        assert(own.value == 6 && zeros[2] == 1 && name == "newer");
    });
    assert(own.value == 9 && ended == 2);
}

CASE(onlyOnce) {
    static int made;
    std::once_flag once;
    twice([&] {
        static const std::vector<int> table = (std::this_thread::yield(), std::vector<int>(3, 7));
        std::call_once(once, [] { std::this_thread::yield(); made++; });
        assert(table[2] == 7 && made == 1);
    });
}

CASE(lastOwner) {
    auto numbers = std::make_shared<std::vector<Counted>>(1);
    std::thread other([numbers] { assert((*numbers)[0].value == 5); });
    numbers.reset();
    other.join();
}

CASE(reusedMemory) {
    twice([] { for (int turn = 0; turn < 40; turn++) std::vector<int>(2000, turn).back()++; });
}

CASE(futures) {
    auto good = std::async(std::launch::async, [] { return 6; });
    auto bad = std::async(std::launch::async, []() -> int { throw std::range_error("far"); });
    try { bad.get(), abort(); } catch (const std::range_error&) { assert(good.get() == 6); }
}

CASE(newerWaits) {
    std::latch done(1);
    std::binary_semaphore go(0);
    std::shared_mutex guard;
    int value = 0;
    std::jthread other([&] { go.acquire(); { std::unique_lock lock(guard); value++; } done.count_down(); });
    { std::shared_lock lock(guard); assert(value == 0); }
    go.release();
    done.wait();
    assert(value == 1);
}

CASE(win32) {
    static CRITICAL_SECTION section;
    static SRWLOCK slim = SRWLOCK_INIT;
    static HANDLE semaphore = CreateSemaphoreW(nullptr, 0, 2, nullptr);
    static LONG arrived;
    static int total, table = 3;
    InitializeCriticalSection(&section);
    const auto work = [](void*) -> DWORD {
        WaitForSingleObject(semaphore, INFINITE);
        AcquireSRWLockShared(&slim);
        EnterCriticalSection(&section), EnterCriticalSection(&section);
        total += table > 0;
        LeaveCriticalSection(&section), LeaveCriticalSection(&section);
        ReleaseSRWLockShared(&slim);
        return InterlockedIncrement(&arrived) > 0;
    };
    HANDLE threads[] = {CreateThread(nullptr, 0, work, nullptr, 0, nullptr), CreateThread(nullptr, 0, work, nullptr, CREATE_SUSPENDED, nullptr)};
    assert(WaitForSingleObject(threads[1], 1) == WAIT_TIMEOUT);
    ResumeThread(threads[1]);
    ReleaseSemaphore(semaphore, 2, nullptr);
    AcquireSRWLockExclusive(&slim), table++, ReleaseSRWLockExclusive(&slim);
    WaitForMultipleObjects(2, threads, TRUE, INFINITE);
    DWORD code;
    GetExitCodeThread(threads[0], &code);
    assert(total == 2 && arrived == 2 && code == 1);
}

int twiceOver(int given) { int doubled = 2 * given; return doubled; }

CASE(variables) {
    struct { UINT64 values[2]; } ring;
    for (int turn = 0; turn < 2; turn++) ring.values[turn] = twiceOver(turn + 3);
    int frame = -1;
    std::thread([&] { bool seen = true; frame = 7; std::this_thread::yield(); }).join();
}

CASE(sharedByRight) {
    std::string name = "name";
    twice([&] {
        std::cout << name.at(1) << "\n";
        const int own = errno = int(GetCurrentThreadId());
        std::this_thread::yield();
        assert(errno == own);
    });
}

void publishJob(std::mutex& mutex, int*& job, std::thread& worker)
{
    int local = 1;
    { std::lock_guard lock(mutex); job = &local; }
    local = 2; // the write
    worker.join();
}

CASE(jobOnTheStack) {
    std::mutex mutex;
    int* job = nullptr;
    std::thread worker([&] { std::lock_guard lock(mutex); if (job) printf("%d", *job); }); // here
    [&] { char far[4096] = {}; publishJob(mutex, job, worker); }();
}

void publish(std::memory_order order, bool fenced)
{
    constexpr UINT64 LARGE = 1ull << 60;
    std::atomic<UINT64> flag = LARGE;
    int data = 0;
    std::thread other([&] {
        data = 1;
        if (fenced) std::atomic_thread_fence(std::memory_order_release);
        UINT64 expected = LARGE;
        flag.compare_exchange_strong(expected, LARGE + 1, order);
    });
    while (flag.load(order) == LARGE) {}
    if (fenced) std::atomic_thread_fence(std::memory_order_acquire);
    assert(data == 1);
    other.join();
}

CASE(ordered) { publish(std::memory_order_seq_cst, false), publish(std::memory_order_relaxed, true); }
CASE(relaxed) { publish(std::memory_order_relaxed, false); }

CASE(libraryExceptions) {
    int caught = 0;
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    try { file.open("missing"); } catch (const std::ios::failure&) { caught++; }
    try { std::filesystem::file_size("missing"); } catch (const std::filesystem::filesystem_error&) { caught++; }
    const auto result = std::async(std::launch::async, [] { throw 1; }).share();
    for (int turn = 0; turn < 2; turn++) try { result.get(); } catch (int) { caught++; }
    assert(caught == 4);
}

CASE(manyThreads) {
    int total = 0;
    for (int turn = 0; turn < 100; turn++) std::thread([&] { total++; }).join();
    assert(total == 100);
}

struct Noisy { std::string& log; char mark; ~Noisy() { std::this_thread::yield(); log += mark; } };
struct Padding { virtual ~Padding() {} int unused = 7; };
struct Failure : Padding, std::runtime_error { using runtime_error::runtime_error; };

CASE(exceptions) {
    twice([] {
        std::string log;
        try {
            try { Noisy outer{log, 'b'}; [&]() -> long long { Noisy inner{log, 'a'}; throw Failure("c"); }(); }
            catch (int) { log += '?'; }
            catch (const std::exception& error) { std::this_thread::yield(); log += error.what(); throw; }
        } catch (Failure& failure) { log += failure.unused == 7 ? 'd' : '?'; }
        try { std::stoi("x"); } catch (const std::invalid_argument&) { log += 'e'; }
        try { Padding plain; (void)dynamic_cast<Failure&>(plain); } catch (const std::bad_cast&) { log += 'f'; }
        try { new char[size_t(3) << 30]; } catch (const std::bad_alloc&) { log += 'g'; }
        try { std::rethrow_exception(std::make_exception_ptr(8)); } catch (int) { log += 'h'; }
        assert(log == "abcdefgh" && std::uncaught_exceptions() == 0);
    });
}
