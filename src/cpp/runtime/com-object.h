// IUnknown, for a COM object of the runtime's own.
#pragma once

#include <fenceline/base.h>
#include <fenceline/host.h>

namespace fenceline {
// `Older` are the interfaces from which `Interface` derives.
template <class Interface, class... Older> struct ComObject : Interface {
    ULONG references = 1;

    virtual ~ComObject() = default;
    ULONG AddRef() override { return ++references; }
    ULONG Release() override { return --references ?: (delete this, 0); }
    HRESULT QueryInterface(REFIID id, void** object) override {
        bool has = id == __uuidof(IUnknown) || id == __uuidof(Interface) || (... || (id == __uuidof(Older)));
        *object = has ? (AddRef(), static_cast<Interface*>(this)) : nullptr;
        return has ? S_OK : E_NOINTERFACE;
    }
};

// Writes a result through the caller's pointer.
template <class Place, class Value> HRESULT answer(Place* to, const Value& value) {
    if (!to) return E_INVALIDARG;
    fenceline_touch(to, sizeof *to, true);
    return *to = value, S_OK;
}

// Gives a new object to the caller by the interface that it asks for.
inline HRESULT handOver(IUnknown* made, REFIID id, void** object) {
    HRESULT result = made->QueryInterface(id, object);
    made->Release();
    return result;
}
}
