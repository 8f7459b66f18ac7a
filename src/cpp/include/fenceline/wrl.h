// ComPtr, and the wrappers that close a handle.
#pragma once

#include <fenceline/files.h>
#include <fenceline/system.h>
#include <fenceline/threads.h>
#include <type_traits>

namespace Microsoft::WRL {
namespace Details {
// What `&pointer` gives. The old object is released only when this is used as a place for a new one.
template <class Pointer> class ComPtrRef {
    Pointer* pointer;

public:
    using InterfaceType = typename Pointer::InterfaceType;
    ComPtrRef(Pointer* pointer) noexcept : pointer(pointer) {}
    operator InterfaceType**() const noexcept { return pointer->ReleaseAndGetAddressOf(); }
    operator void**() const noexcept { return (void**)pointer->ReleaseAndGetAddressOf(); }
    operator Pointer*() const noexcept { return pointer->Reset(), pointer; }
    InterfaceType* operator*() const noexcept { return pointer->Get(); }
    InterfaceType* const* GetAddressOf() const noexcept { return pointer->GetAddressOf(); }
    InterfaceType** ReleaseAndGetAddressOf() const noexcept { return pointer->ReleaseAndGetAddressOf(); }
};
}

template <class T> class ComPtr {
    template <class> friend class ComPtr;
    template <class U> using IfConverts = std::enable_if_t<__is_convertible(U*, T*), int>;

protected:
    T* ptr_ = nullptr;

public:
    using InterfaceType = T;

    ComPtr() noexcept {}
    ComPtr(decltype(nullptr)) noexcept {}
    template <class U> ComPtr(U* object) noexcept : ptr_(object) { if (ptr_) ptr_->AddRef(); }
    ComPtr(const ComPtr& other) noexcept : ComPtr(other.ptr_) {}
    ComPtr(ComPtr&& other) noexcept : ptr_(other.Detach()) {}
    template <class U, IfConverts<U> = 0> ComPtr(const ComPtr<U>& other) noexcept : ComPtr(other.ptr_) {}
    template <class U, IfConverts<U> = 0> ComPtr(ComPtr<U>&& other) noexcept : ptr_(other.Detach()) {}
    ~ComPtr() noexcept { Reset(); }

    ComPtr& operator=(T* object) noexcept { return ComPtr(object).Swap(*this), *this; }
    template <class U> ComPtr& operator=(U* object) noexcept { return ComPtr(object).Swap(*this), *this; }
    ComPtr& operator=(const ComPtr& other) noexcept { return *this = other.ptr_; }
    ComPtr& operator=(ComPtr&& other) noexcept { return Attach(other.Detach()), *this; }
    template <class U> ComPtr& operator=(const ComPtr<U>& other) noexcept { return *this = other.ptr_; }
    template <class U> ComPtr& operator=(ComPtr<U>&& other) noexcept { return Attach(other.Detach()), *this; }

    T* Get() const noexcept { return ptr_; }
    T* operator->() const noexcept { return ptr_; }
    // A pointer to a member converts to bool, as in `return pointer;`, and to no number.
    operator T* ComPtr::*() const noexcept { return ptr_ ? &ComPtr::ptr_ : nullptr; }
    Details::ComPtrRef<ComPtr> operator&() noexcept { return this; }
    const Details::ComPtrRef<const ComPtr> operator&() const noexcept { return this; }
    T* const* GetAddressOf() const noexcept { return &ptr_; }
    T** GetAddressOf() noexcept { return &ptr_; }
    T** ReleaseAndGetAddressOf() noexcept { return Reset(), &ptr_; }

    T* Detach() noexcept {
        T* object = ptr_;
        ptr_ = nullptr;
        return object;
    }
    void Attach(T* object) noexcept {
        T* old = ptr_;
        ptr_ = object;
        if (old) old->Release();
    }
    unsigned long Reset() noexcept { return ptr_ ? Detach()->Release() : 0; }
    void Swap(ComPtr& other) noexcept {
        T* object = ptr_;
        ptr_ = other.ptr_;
        other.ptr_ = object;
    }
    void Swap(ComPtr&& other) noexcept { Swap(other); }

    HRESULT CopyTo(T** copy) const noexcept { return *copy = ComPtr(*this).Detach(), S_OK; }
    HRESULT CopyTo(REFIID id, void** copy) const noexcept { return ptr_->QueryInterface(id, copy); }
    template <class U> HRESULT CopyTo(U** copy) const noexcept { return CopyTo(__uuidof(U), (void**)copy); }
    template <class U> HRESULT As(ComPtr<U>* other) const noexcept { return CopyTo(__uuidof(U), (void**)other->ReleaseAndGetAddressOf()); }
    template <class U> HRESULT As(Details::ComPtrRef<ComPtr<U>> other) const noexcept { return CopyTo(__uuidof(U), other); }
    HRESULT AsIID(REFIID id, ComPtr<IUnknown>* other) const noexcept { return CopyTo(id, (void**)other->ReleaseAndGetAddressOf()); }
};

template <class T, class U> bool operator==(const ComPtr<T>& one, const ComPtr<U>& other) noexcept { return one.Get() == other.Get(); }
template <class T, class U> bool operator!=(const ComPtr<T>& one, const ComPtr<U>& other) noexcept { return one.Get() != other.Get(); }
template <class T, class U> bool operator<(const ComPtr<T>& one, const ComPtr<U>& other) noexcept { return one.Get() < other.Get(); }
template <class T> bool operator==(const ComPtr<T>& one, decltype(nullptr)) noexcept { return !one.Get(); }
template <class T> bool operator!=(const ComPtr<T>& one, decltype(nullptr)) noexcept { return one.Get(); }
template <class T> bool operator==(decltype(nullptr), const ComPtr<T>& one) noexcept { return !one.Get(); }
template <class T> bool operator!=(decltype(nullptr), const ComPtr<T>& one) noexcept { return one.Get(); }

namespace Wrappers {
namespace HandleTraits {
struct HANDLENullTraits { static HANDLE GetInvalidValue() noexcept { return nullptr; } };
struct HANDLETraits { static HANDLE GetInvalidValue() noexcept { return INVALID_HANDLE_VALUE; } };
}

template <class Traits> class HandleT {
    HANDLE handle;

public:
    explicit HandleT(HANDLE handle = Traits::GetInvalidValue()) noexcept : handle(handle) {}
    HandleT(HandleT&& other) noexcept : handle(other.Detach()) {}
    HandleT& operator=(HandleT&& other) noexcept { return Attach(other.Detach()), *this; }
    ~HandleT() noexcept { Close(); }

    HANDLE Get() const noexcept { return handle; }
    bool IsValid() const noexcept { return handle != Traits::GetInvalidValue(); }
    HANDLE* GetAddressOf() noexcept { return &handle; }
    HANDLE* ReleaseAndGetAddressOf() noexcept { return Close(), &handle; }
    void Attach(HANDLE other) noexcept { if (other != handle) Close(), handle = other; }
    void Close() noexcept { if (IsValid()) CloseHandle(Detach()); }
    HANDLE Detach() noexcept {
        HANDLE old = handle;
        handle = Traits::GetInvalidValue();
        return old;
    }
};
struct RoInitializeWrapper {
    RoInitializeWrapper(RO_INIT_TYPE) noexcept {}
    operator HRESULT() const noexcept { return S_OK; }
};

using FileHandle = HandleT<HandleTraits::HANDLETraits>;
using Event = HandleT<HandleTraits::HANDLENullTraits>;
}
}

template <class Pointer> void** IID_PPV_ARGS_Helper(Microsoft::WRL::Details::ComPtrRef<Pointer> pointer) noexcept { return pointer; }
