// What Visual C++ has and MinGW lacks.
#include <windows.h>
#include <assert.h>
#include <atlbase.h>
#include <comdef.h>
#include <crtdbg.h>
#include <dxgi1_6.h>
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

void display() {
    ComPtr<IDXGIFactory1> factory;
    ComPtr<IDXGIAdapter> adapter, parent;
    ComPtr<IDXGIOutput> output, second;
    ComPtr<IDXGIOutput6> newest;
    CreateDXGIFactory1(IID_PPV_ARGS(&factory));
    factory->EnumAdapters(0, &adapter);
    assert(adapter->EnumOutputs(0, &output) == S_OK && adapter->EnumOutputs(1, &second) == DXGI_ERROR_NOT_FOUND && !second);
    assert(output->GetParent(IID_PPV_ARGS(&parent)) == S_OK && parent && output.As(&newest) == S_OK);
    DXGI_OUTPUT_DESC1 about;
    assert(newest->GetDesc1(&about) == S_OK && about.DesktopCoordinates.right == GetSystemMetrics(SM_CXSCREEN));
    assert(about.BitsPerColor == 8 && about.ColorSpace == DXGI_COLOR_SPACE_RGB_FULL_G22_NONE_P709 && about.RedPrimary[0] == 0.64f && about.MaxLuminance == 80);
    UINT count, one = 1;
    assert(output->GetDisplayModeList(DXGI_FORMAT_D32_FLOAT, 0, &count, nullptr) == S_OK && count == 0);
    assert(output->GetDisplayModeList(DXGI_FORMAT_R8G8B8A8_UNORM, 0, &count, nullptr) == S_OK && count > 1);
    std::vector<DXGI_MODE_DESC> modes(count);
    assert(output->GetDisplayModeList(DXGI_FORMAT_R8G8B8A8_UNORM, 0, &one, modes.data()) == DXGI_ERROR_MORE_DATA);
    assert(output->GetDisplayModeList(DXGI_FORMAT_R8G8B8A8_UNORM, 0, &count, modes.data()) == S_OK);
    assert(modes.back().Width == 1920 && modes.back().Height == 1080 && modes.back().RefreshRate.Numerator == 60);
    DXGI_MODE_DESC wanted = {810, 590, {}, DXGI_FORMAT_B8G8R8A8_UNORM}, closest;
    assert(output->FindClosestMatchingMode(&wanted, &closest, nullptr) == S_OK && closest.Width == 800 && closest.Format == wanted.Format);
}

void sizes(__in long long large, __out_opt char* text) {
    sprintf(text, "I%%I%I64d %3I32u %Ix", large, 7, size_t(255));
    _RPT1(_CRT_WARN, "%s", "");
}

int main() {
    char text[64];
    sizes(-(1ll << 40), text);
    assert(text == std::string("I%I-1099511627776   7 ff"));
    display();
    USES_CONVERSION;
    const wchar_t *first = A2W("one"), *second = A2W("caf\xc3\xa9");
    assert(!wcscmp(first, L"one") && !wcscmp(second, L"caf\u00e9") && !strcmp(CW2A(second), "caf\xc3\xa9") && !CA2W((LPCSTR)nullptr).m_psz);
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
