// Part of book.h: shows the stock scene's picture in the window.
#pragma once

#include <dxgi1_4.h>

#include <stdexcept>

namespace book {
namespace detail {

inline D3D12_RESOURCE_BARRIER transition(ID3D12Resource* resource, D3D12_RESOURCE_STATES before, D3D12_RESOURCE_STATES after)
{
    D3D12_RESOURCE_BARRIER barrier = {};
    barrier.Type = D3D12_RESOURCE_BARRIER_TYPE_TRANSITION;
    barrier.Transition = {resource, D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES, before, after};
    return barrier;
}

class Presenter {
public:
    explicit Presenter(ID3D12CommandQueue* directQueue) : scene(sceneFor(directQueue)), queue(directQueue)
    {
        DXGI_SWAP_CHAIN_DESC1 desc = {};
        desc.Width = scene.extent.width;
        desc.Height = scene.extent.height;
        desc.Format = SCENE_FORMAT;
        desc.SampleDesc.Count = 1;
        desc.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
        desc.BufferCount = BACK_BUFFERS;
        desc.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
        ComPtr<IDXGIFactory2> factory;
        ThrowIfFailed(CreateDXGIFactory2(0, IID_PPV_ARGS(&factory)));
        ThrowIfFailed(factory->CreateSwapChainForHwnd(directQueue, window(), &desc, nullptr, nullptr, &swapChain));
        // A swap chain must not be released while it fills the screen.
        factory->MakeWindowAssociation(window(), DXGI_MWA_NO_ALT_ENTER);
        ThrowIfFailed(deviceOf(directQueue)->CreateFence(0, D3D12_FENCE_FLAG_NONE, IID_PPV_ARGS(&fence)));
        backstage(swapChain.Get(), "present's swap chain");
        backstage(fence.Get(), "present's fence");
    }

    ~Presenter()
    {
        if (SUCCEEDED(queue->Signal(fence.Get(), ++count))) fence->SetEventOnCompletion(count, nullptr);
        delete &scene;
    }

    void show(ID3D12CommandQueue* directQueue)
    {
        const UINT index = static_cast<UINT>(count++ % BACK_BUFFERS);
        if (copies[index].list) ThrowIfFailed(fence->SetEventOnCompletion(count - BACK_BUFFERS, nullptr));
        else recordCopy(index);
        ID3D12CommandList* lists[] = {copies[index].list.Get()};
        directQueue->ExecuteCommandLists(1, lists);
        ThrowIfFailed(directQueue->Signal(fence.Get(), count));
        ThrowIfFailed(swapChain->Present(0, 0));
    }

private:
    // One more than the frames that Present lets a program queue.
    static constexpr UINT BACK_BUFFERS = 4;

    // A list that is recorded once and copies the picture to one back buffer.
    struct Copy {
        ComPtr<ID3D12Resource> backBuffer;
        ComPtr<ID3D12CommandAllocator> allocator;
        ComPtr<ID3D12GraphicsCommandList> list;
    };

    void recordCopy(UINT index)
    {
        auto& [backBuffer, allocator, list] = copies[index];
        const ComPtr<ID3D12Device> device = deviceOf(queue.Get());
        ThrowIfFailed(swapChain->GetBuffer(index, IID_PPV_ARGS(&backBuffer)));
        ThrowIfFailed(device->CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT, IID_PPV_ARGS(&allocator)));
        ThrowIfFailed(device->CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator.Get(), nullptr, IID_PPV_ARGS(&list)));
        backstage(allocator.Get(), "present's allocator");
        backstage(list.Get(), "present's copy");
        const D3D12_RESOURCE_BARRIER before[] = {
            transition(scene.picture.Get(), D3D12_RESOURCE_STATE_RENDER_TARGET, D3D12_RESOURCE_STATE_COPY_SOURCE),
            transition(backBuffer.Get(), D3D12_RESOURCE_STATE_PRESENT, D3D12_RESOURCE_STATE_COPY_DEST),
        };
        const D3D12_RESOURCE_BARRIER after[] = {
            transition(scene.picture.Get(), D3D12_RESOURCE_STATE_COPY_SOURCE, D3D12_RESOURCE_STATE_RENDER_TARGET),
            transition(backBuffer.Get(), D3D12_RESOURCE_STATE_COPY_DEST, D3D12_RESOURCE_STATE_PRESENT),
        };
        list->ResourceBarrier(2, before);
        list->CopyResource(backBuffer.Get(), scene.picture.Get());
        list->ResourceBarrier(2, after);
        ThrowIfFailed(list->Close());
    }

    const Scene& scene;
    ComPtr<ID3D12CommandQueue> queue;
    ComPtr<IDXGISwapChain1> swapChain;
    ComPtr<ID3D12Fence> fence;
    Copy copies[BACK_BUFFERS];
    UINT64 count = 0;
};

}

BOOK_FUNCTION void present(ID3D12CommandQueue* queue)
{
    if (!queue) throw std::invalid_argument("present needs a queue.");
    static detail::Presenter presenter(queue);
    presenter.show(queue);
}

}
