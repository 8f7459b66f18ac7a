// The book's helpers. They are plain Win32 and Direct3D 12, so a program that uses them also builds on Windows.
#pragma once

#include <windows.h>

#include <d3d12.h>
#include <wrl/client.h>

#include <array>
#include <cstring>
#include <initializer_list>

// Fenceline has the definitions compiled already, so that an edit does not pay for them.
#ifdef __FENCELINE__
#define BOOK_FUNCTION
#else
#define BOOK_FUNCTION inline
#define BOOK_DEFINITIONS
#endif

namespace book {

using Microsoft::WRL::ComPtr;

struct Size {
    UINT width, height;
};

namespace detail {
[[noreturn]] BOOK_FUNCTION void throwResult(HRESULT result);
BOOK_FUNCTION void createDevice(REFIID id, void** device);
BOOK_FUNCTION int readInput(const char* name, double* values, int room);
BOOK_FUNCTION void writeOutput(const char* name, const double* values, int count);
}

inline void ThrowIfFailed(HRESULT result)
{
    if (FAILED(result)) detail::throwResult(result);
}

// The default adapter's device. Unless NDEBUG is defined, it has the debug layer, if that is installed.
template <class Device = ID3D12Device> ComPtr<Device> createDevice()
{
    ComPtr<Device> device;
    detail::createDevice(__uuidof(Device), reinterpret_cast<void**>(device.GetAddressOf()));
    return device;
}

// The cell's picture, or 1280 by 720 on Windows.
BOOK_FUNCTION Size pictureSize();

// A window of that size, which opens at the first call. Closing it posts WM_QUIT.
BOOK_FUNCTION HWND window();

// Handles the window's messages, and is false once it has been closed. Call it once a frame, on the window's thread.
BOOK_FUNCTION bool running();

// Records the stock scene into an open list: a clear, then 127 pillars with one draw each. Threads can share a frame:
// each records its `part` of `parts`, and part 0, which clears, must be submitted first.
BOOK_FUNCTION void drawScene(ID3D12GraphicsCommandList* list, UINT64 frame, UINT part = 0, UINT parts = 1);

// Shows what drawScene has drawn: submits a copy to the back buffer, then calls Present, which blocks while three
// frames are queued. It has its own lists and fence, and does not protect yours.
BOOK_FUNCTION void present(ID3D12CommandQueue* queue);

// Keeps this thread busy.
BOOK_FUNCTION void work(double milliseconds);

// The value of one of the cell's controls. It is `fallback` if there is no such control, and on Windows.
template <class Number> Number input(const char* name, Number fallback)
{
    double value = 0;
    return detail::readInput(name, &value, 1) ? static_cast<Number>(value) : fallback;
}

template <class Number, size_t Count>
std::array<Number, Count> input(const char* name, std::array<Number, Count> fallback)
{
    double values[Count] = {};
    const int count = detail::readInput(name, values, static_cast<int>(Count));
    for (int index = 0; index < count; index++) fallback[index] = static_cast<Number>(values[index]);
    return fallback;
}

// Gives numbers to the cell's figure, or to an exercise's checks. On Windows it does nothing.
inline void output(const char* name, std::initializer_list<double> values)
{
    detail::writeOutput(name, values.begin(), static_cast<int>(values.size()));
}

inline void output(const char* name, double value)
{
    detail::writeOutput(name, &value, 1);
}

// A buffer in an upload heap, which holds `data` unless that is null.
inline ComPtr<ID3D12Resource> uploadBuffer(ID3D12Device* device, const void* data, size_t size)
{
    D3D12_HEAP_PROPERTIES heap = {};
    heap.Type = D3D12_HEAP_TYPE_UPLOAD;
    const D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_BUFFER, 0, size, 1, 1, 1, DXGI_FORMAT_UNKNOWN, {1, 0},
                                      D3D12_TEXTURE_LAYOUT_ROW_MAJOR, D3D12_RESOURCE_FLAG_NONE};
    ComPtr<ID3D12Resource> buffer;
    ThrowIfFailed(device->CreateCommittedResource(&heap, D3D12_HEAP_FLAG_NONE, &desc,
                                                  D3D12_RESOURCE_STATE_GENERIC_READ, nullptr, IID_PPV_ARGS(&buffer)));
    if (!data) return buffer;
    const D3D12_RANGE nothingRead = {0, 0};
    void* mapped = nullptr;
    ThrowIfFailed(buffer->Map(0, &nothingRead, &mapped));
    std::memcpy(mapped, data, size);
    buffer->Unmap(0, nullptr);
    return buffer;
}

}

#ifdef BOOK_DEFINITIONS
#include "book/system.h"
#include "book/scene.h"
#include "book/present.h"
#endif
