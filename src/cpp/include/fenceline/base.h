// The types of Win32 and COM on which D3D12's declarations stand.
#pragma once

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define WINAPI
#define APIENTRY
#define CALLBACK
#define STDMETHODCALLTYPE
#define STDAPICALLTYPE
#define CONST const
#define VOID void
#define TRUE 1
#define FALSE 0

typedef int BOOL, INT, INT32, LONG32, *PBOOL, *LPBOOL, *PINT, *LPINT;
typedef unsigned int UINT, UINT32, ULONG32, DWORD32, *PUINT, *PUINT32;
typedef char CHAR, *PCHAR, *PSTR, *LPSTR, *LPCH;
typedef signed char INT8;
typedef unsigned char BYTE, UCHAR, UINT8, BOOLEAN, *PBYTE, *LPBYTE, *PUCHAR, *PUINT8;
typedef short SHORT, INT16;
typedef unsigned short USHORT, WORD, UINT16, *PWORD, *LPWORD;
typedef long LONG, HRESULT, INT_PTR, LONG_PTR, SSIZE_T, *PLONG, *LPLONG;
typedef unsigned long ULONG, DWORD, SIZE_T, UINT_PTR, ULONG_PTR, DWORD_PTR, *PULONG, *PDWORD, *LPDWORD, *PSIZE_T;
typedef long long LONGLONG, INT64, LONG64;
typedef unsigned long long ULONGLONG, UINT64, ULONG64, DWORD64, DWORDLONG, *PUINT64;
typedef float FLOAT;
typedef double DOUBLE;
typedef wchar_t WCHAR, *PWCHAR, *PWSTR, *LPWSTR, *LPWCH;
typedef const char *PCSTR, *LPCSTR, *LPCCH;
typedef const wchar_t *PCWSTR, *LPCWSTR, *LPCWCH;
typedef void *PVOID, *LPVOID, *HANDLE;
typedef const void* LPCVOID;
typedef HANDLE *PHANDLE, *LPHANDLE;

#define DECLARE_HANDLE(name) typedef struct name##__* name
DECLARE_HANDLE(HWND);
DECLARE_HANDLE(HDC);
DECLARE_HANDLE(HMONITOR);
DECLARE_HANDLE(HINSTANCE);
typedef HINSTANCE HMODULE;

typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *PRECT, *LPRECT;
typedef struct tagPOINT { LONG x, y; } POINT, *PPOINT, *LPPOINT;
typedef struct _LUID { DWORD LowPart; LONG HighPart; } LUID, *PLUID;

typedef union _LARGE_INTEGER {
    struct { DWORD LowPart; LONG HighPart; };
    struct { DWORD LowPart; LONG HighPart; } u;
    LONGLONG QuadPart;
} LARGE_INTEGER, *PLARGE_INTEGER;

typedef struct _SECURITY_ATTRIBUTES {
    DWORD nLength;
    LPVOID lpSecurityDescriptor;
    BOOL bInheritHandle;
} SECURITY_ATTRIBUTES, *LPSECURITY_ATTRIBUTES;

typedef struct _GUID {
    unsigned long Data1;
    unsigned short Data2, Data3;
    unsigned char Data4[8];
} GUID, IID, CLSID, UUID;
typedef const GUID &REFGUID, &REFIID, &REFCLSID;

inline bool operator==(REFGUID one, REFGUID other) noexcept { return !memcmp(&one, &other, sizeof one); }
inline bool operator!=(REFGUID one, REFGUID other) noexcept { return !(one == other); }
#define IsEqualGUID(one, other) ((one) == (other))
#define IsEqualIID IsEqualGUID
#define InlineIsEqualGUID IsEqualGUID
#define DEFINE_GUID(name, first, second, third, ...) inline constexpr GUID name = {first, second, third, {__VA_ARGS__}}

#define SUCCEEDED(result) (((HRESULT)(result)) >= 0)
#define FAILED(result) (((HRESULT)(result)) < 0)
#include <fenceline/results.h>

#define interface struct
#define DECLSPEC_UUID(text) __declspec(uuid(text))
#define DECLSPEC_NOVTABLE
#define MIDL_INTERFACE(text) struct DECLSPEC_UUID(text)
#define STDMETHOD(method) virtual HRESULT method
#define STDMETHOD_(type, method) virtual type method
#define STDMETHODIMP HRESULT
#define STDMETHODIMP_(type) type
#define PURE = 0

MIDL_INTERFACE("00000000-0000-0000-c000-000000000046") IUnknown {
    virtual HRESULT QueryInterface(REFIID id, void** object) = 0;
    virtual ULONG AddRef() = 0;
    virtual ULONG Release() = 0;
    template <class Wanted> HRESULT QueryInterface(Wanted** object) { return QueryInterface(__uuidof(Wanted), (void**)object); }
};
typedef IUnknown* LPUNKNOWN;
#define IID_IUnknown __uuidof(IUnknown)

template <class Interface> void** IID_PPV_ARGS_Helper(Interface** pointer) noexcept { return (void**)pointer; }
#define IID_PPV_ARGS(pointer) __uuidof(**(pointer)), IID_PPV_ARGS_Helper(pointer)

#define FENCELINE_FLAG_OPERATOR(Flags, op) \
    constexpr Flags operator op(Flags one, Flags other) noexcept { return Flags((__underlying_type(Flags))one op (__underlying_type(Flags))other); } \
    constexpr Flags& operator op##=(Flags& one, Flags other) noexcept { return one = one op other; }
#define DEFINE_ENUM_FLAG_OPERATORS(Flags) extern "C++" { \
    FENCELINE_FLAG_OPERATOR(Flags, |) FENCELINE_FLAG_OPERATOR(Flags, &) FENCELINE_FLAG_OPERATOR(Flags, ^) \
    constexpr Flags operator~(Flags flags) noexcept { return Flags(~(__underlying_type(Flags))flags); } }
