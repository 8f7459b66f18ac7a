// Parsed once for all listings. The book's own headers are left out, so a listing must include them.
#include <windows.h>
#include <ole2.h>
#include <wrl/client.h>

#include <mutex>
#include <thread>
#include <utility>
#include <vector>

// The Windows SDK's operators on flags are constexpr, and MinGW's are not.
#define FLAG_OPERATOR(Flags, op) \
    constexpr Flags operator op(Flags one, Flags other) { return Flags(int(one) op int(other)); } \
    constexpr Flags& operator op##=(Flags& one, Flags other) { return one = one op other; }
#undef DEFINE_ENUM_FLAG_OPERATORS
#define DEFINE_ENUM_FLAG_OPERATORS(Flags) \
    extern "C++" { \
    FLAG_OPERATOR(Flags, |) FLAG_OPERATOR(Flags, &) FLAG_OPERATOR(Flags, ^) \
    constexpr Flags operator~(Flags flags) { return Flags(~int(flags)); } \
    }

// Only for Visual C++ do Microsoft's headers have methods that return a struct. Nothing here is linked.
#define _MSC_VER 1940
#include <d3d12.h>
#include <d3dx12.h>
#undef _MSC_VER
