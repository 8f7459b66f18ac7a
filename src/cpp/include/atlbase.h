// ATL's smart pointer, which DXC's examples use. Unlike ComPtr, it converts to its pointer, and `&` releases nothing.
#pragma once

#include <atlconv.h>
#include <windows.h>

namespace ATL {
template <class T> class CComPtr {
public:
    T* p = nullptr;

    CComPtr() noexcept {}
    CComPtr(T* object) noexcept : p(object) { if (p) p->AddRef(); }
    CComPtr(const CComPtr& other) noexcept : CComPtr(other.p) {}
    ~CComPtr() noexcept { Release(); }
    T* operator=(T* object) noexcept { return Attach(CComPtr(object).Detach()), p; }
    T* operator=(const CComPtr& other) noexcept { return *this = other.p; }

    operator T*() const noexcept { return p; }
    T* operator->() const noexcept { return p; }
    T** operator&() noexcept { return &p; }

    T* Detach() noexcept {
        T* object = p;
        p = nullptr;
        return object;
    }
    void Release() noexcept { if (p) Detach()->Release(); }
    void Attach(T* object) noexcept { Release(), p = object; }
    HRESULT CopyTo(T** copy) noexcept { return *copy = CComPtr(p).Detach(), S_OK; }
    template <class Wanted> HRESULT QueryInterface(Wanted** object) const noexcept { return p->QueryInterface(object); }
};
}
using namespace ATL;
