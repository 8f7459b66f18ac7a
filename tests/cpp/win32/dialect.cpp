// What Visual C++ has and MinGW lacks.
#include <windows.h>
#include <assert.h>
#include <atlbase.h>
#include <comdef.h>
#include <fstream>
#include <ppl.h>
#include <tchar.h>
#include <wrl.h>

using Microsoft::WRL::ComPtr;

MIDL_INTERFACE("11111111-0000-0000-0000-000000000001") ICounted : IUnknown {};
MIDL_INTERFACE("11111111-0000-0000-0000-000000000002") IOther : IUnknown {};

struct Counted : ICounted {
    ULONG references = 0;
    ULONG AddRef() override { return ++references; }
    ULONG Release() override { return --references; }
    HRESULT QueryInterface(REFIID id, void** object) override {
        *object = id == __uuidof(IOther) ? nullptr : (AddRef(), this);
        return *object ? S_OK : E_NOINTERFACE;
    }
};

void pointers() {
    Counted object;
    {
        ComPtr<ICounted> first = &object, second = first, third = std::move(second);
        assert(object.references == 2 && !second && third == first && second == nullptr);
        ComPtr<IUnknown> unknown;
        ComPtr<IOther> other;
        assert(first.As(&unknown) == S_OK && first.As(&other) == E_NOINTERFACE && object.references == 3);
        // IID_PPV_ARGS names its argument twice, and releases once.
        assert(first->QueryInterface(IID_PPV_ARGS(&third)) == S_OK && object.references == 3);
        auto place = &third;
        assert(object.references == 3 && *third.GetAddressOf() == &object);
        ICounted** emptied = place;
        assert(object.references == 2 && !*emptied);
        first = first;
        unknown = NULL;
        assert(object.references == 1);
        CComPtr<ICounted> older;
        assert(first.CopyTo(&older) == S_OK && older == first.Get() && object.references == 2);
    }
    assert(object.references == 0);

    using Microsoft::WRL::Wrappers::FileHandle;
    FileHandle file(CreateFile2(L"data/digits.txt", GENERIC_READ, FILE_SHARE_READ, OPEN_EXISTING, nullptr)), moved = std::move(file);
    assert(!file.IsValid() && GetFileSize(moved.Get(), nullptr) == 10);
    assert(CreateFileA("new.txt", GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, 0, nullptr) == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED);
}

void exceptions() {
    struct Derived : std::exception { Derived() : std::exception("derived") {} };
    try {
        throw std::exception(std::string("a message").c_str());
    } catch (std::exception copy) {
        assert(copy.what() == std::string("a message"));
    }
    assert(Derived().what() == std::string("derived") && std::exception().what() == std::string("Unknown exception"));
    assert(_tcsstr(_com_error(E_INVALIDARG).ErrorMessage(), _T("argument")));
}

// Windows has none, so portable programs bring their own.
static tm* localtime_r(const time_t* time, tm* parts) { return localtime_s(parts, time) ? nullptr : parts; }

int main() {
    time_t secondDay = 24 * 60 * 60;
    tm parts;
    assert(localtime_r(&secondDay, &parts)->tm_mday == 2);
    pointers();
    exceptions();
    std::wstring path = L"DATA\\digits.txt";
    std::ifstream fromString(path, std::ios::binary), fromPointer(path.c_str()), opened;
    opened.open(path.c_str());
    assert(fromString.get() == '0' && fromPointer.get() == '0' && opened.get() == '0');
    int sum = 0;
    concurrency::parallel_for(1, 5, [&](int each) { sum += each; });
    assert(sum == 10 && std::to_wstring(1.5) == L"1.500000" && max(1, 2L) == 2);
    wprintf(L"%s%S\n", L"do", "ne");
}
