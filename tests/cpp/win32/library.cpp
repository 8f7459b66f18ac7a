// Microsoft's C library, and Win32's text and files. It holds on Windows too.
#define UNICODE
#include <windows.h>
#include <assert.h>
#include <direct.h>
#include <intrin.h>
#include <io.h>
#include <shellapi.h>
#include <shlwapi.h>
#include <stdio.h>
#include <string>
#include <strsafe.h>

void formats() {
    wchar_t wide[64];
    char narrow[64];
    assert(swprintf_s(wide, L"%s %S %hs %ls %c", L"caf\u00e9", "b", "c", L"d", L'e') == 12);
    assert(wide == std::wstring(L"caf\u00e9 b c d e"));
    sprintf_s(narrow, "%-3s|%3.1S|%I64u|%llx|%%", "a", L"bc", 1ull << 40, 1ull << 36);
    assert(narrow == std::string("a  |  b|1099511627776|1000000000|%"));
    sprintf_s(narrow, sizeof narrow, "%08X %+.2f %*d %lu", 0xbeef, 1.5, 3, 7, 4000000000ul);
    assert(narrow == std::string("0000BEEF +1.50   7 4000000000"));
    assert(_snprintf_s(narrow, 4, _TRUNCATE, "%d", 12345) == -1 && narrow == std::string("123"));
    assert(_scwprintf(L"%s", L"four") == 4);
    assert(StringCchPrintfW(wide, 3, L"%s", L"abc") == STRSAFE_E_INSUFFICIENT_BUFFER && wide == std::wstring(L"ab"));

    int number;
    float fraction;
    assert(sscanf_s("v 12 0.5 ab,c", "%*s %d %f %[^,]", &number, &fraction, narrow, 64u) == 3);
    assert(number == 12 && fraction == 0.5f && narrow == std::string("ab"));
    assert(swscanf_s(L"name 3", L"%s %d", wide, 64u, &number) == 2 && wide == std::wstring(L"name") && number == 3);
}

void texts() {
    char narrow[8];
    wchar_t wide[8];
    strcpy_s(narrow, "ab");
    strcat_s(narrow, "cd");
    assert(narrow == std::string("abcd"));
    assert(wcsncpy_s(wide, L"0123456789", _TRUNCATE) == STRUNCATE && wide == std::wstring(L"0123456"));
    assert(_itoa_s(-255, narrow, 10) == 0 && narrow == std::string("-255"));
    size_t written;
    assert(mbstowcs_s(&written, wide, 8, "abc", _TRUNCATE) == 0 && written == 4 && !_wcsicmp(wide, L"ABC"));

    assert(MultiByteToWideChar(CP_UTF8, 0, "\xc3\xa9\xe2\x82\xac", -1, nullptr, 0) == 3);
    assert(MultiByteToWideChar(CP_UTF8, 0, "\xc3\xa9\xe2\x82\xac\xff", -1, wide, 8) == 4 && wide == std::wstring(L"\u00e9\u20ac\ufffd"));
    assert(WideCharToMultiByte(CP_UTF8, 0, L"\u20ac\U0001f600", -1, narrow, 8, nullptr, nullptr) == 8);
    assert(narrow == std::string("\xe2\x82\xac\xf0\x9f\x98\x80"));
    assert(!WideCharToMultiByte(CP_UTF8, 0, L"abc", 3, narrow, 2, nullptr, nullptr) && GetLastError() == ERROR_INSUFFICIENT_BUFFER);

    int count;
    LPWSTR* words = CommandLineToArgvW(L"a.exe \"b c\"  -d", &count);
    assert(count == 3 && words[1] == std::wstring(L"b c") && words[2] == std::wstring(L"-d"));
    LocalFree(words);

    LPWSTR message;
    DWORD length = FormatMessage(FORMAT_MESSAGE_ALLOCATE_BUFFER | FORMAT_MESSAGE_FROM_SYSTEM, nullptr, ERROR_FILE_NOT_FOUND, 0, (LPWSTR)&message, 0, nullptr);
    assert(length == wcslen(message) && wcsstr(message, L"not found"));
    LocalFree(message);
}

void files() {
    wchar_t path[MAX_PATH];
    assert(GetModuleFileName(nullptr, path, MAX_PATH) == wcslen(path) && PathFindExtension(path) == std::wstring(L".exe"));
    assert(PathRemoveFileSpec(path) && PathAppend(path, L"Data\\DIGITS.txt") && PathFileExists(path));

    HANDLE file = CreateFile(path, GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    FILE_STANDARD_INFO information;
    assert(GetFileInformationByHandleEx(file, FileStandardInfo, &information, sizeof information) && information.EndOfFile.LowPart == 10);
    char bytes[16] = {};
    DWORD done;
    assert(SetFilePointer(file, -3, nullptr, FILE_END) == 7 && ReadFile(file, bytes, 15, &done, nullptr) && done == 3 && bytes == std::string("789"));
    assert(ReadFile(file, bytes, 15, &done, nullptr) && done == 0);
    assert(CloseHandle(file));

    assert(CreateFile(L"absent.txt", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr) == INVALID_HANDLE_VALUE);
    assert(HRESULT_FROM_WIN32(GetLastError()) == HRESULT(0x80070002));
    assert(GetFileAttributes(L"data") & FILE_ATTRIBUTE_DIRECTORY);
    FILE* stream;
    assert(_wfopen_s(&stream, L"data/digits.txt", L"rb") == 0 && fgetc(stream) == '0');
    fclose(stream);
    assert(fopen_s(&stream, "absent.txt", "r") == ENOENT && !stream);
    assert(!LoadLibrary(L"absent.dll") && GetLastError() == ERROR_MOD_NOT_FOUND);
}

void paths() {
    wchar_t drive[_MAX_DRIVE], folder[_MAX_DIR], name[_MAX_FNAME], extension[_MAX_EXT], whole[MAX_PATH], *last;
    assert(_wsplitpath_s(L"D:\\a.b/c\\d.e.png", drive, _MAX_DRIVE, folder, _MAX_DIR, name, _MAX_FNAME, extension, _MAX_EXT) == 0);
    assert(!wcscmp(drive, L"D:") && !wcscmp(folder, L"\\a.b/c\\") && !wcscmp(name, L"d.e") && !wcscmp(extension, L".png"));
    assert(_wmakepath_s(whole, MAX_PATH, drive, L"x", name, L"jpg") == 0 && !wcscmp(whole, L"D:x\\d.e.jpg"));
    char narrow[MAX_PATH];
    assert(_splitpath_s("a.b/c", nullptr, 0, nullptr, 0, nullptr, 0, narrow, MAX_PATH) == 0 && !*narrow);
    assert(GetFullPathName(L"C:\\a/b\\..\\.\\c.txt", MAX_PATH, whole, &last) == 10 && !wcscmp(whole, L"C:\\a\\c.txt") && last == whole + 5);
    char* current = _getcwd(nullptr, 0);
    assert(_fullpath(narrow, "data/..", MAX_PATH) && !strcmp(narrow, current) && !_getcwd(narrow, 2) && errno == ERANGE);
    free(current);
    assert(_access("data/digits.txt", 0) == 0 && _waccess(L"absent", 0) == -1 && _mkdir("data") == -1 && errno == EEXIST);
}

void once() {
    static INIT_ONCE state = INIT_ONCE_STATIC_INIT;
    int calls = 0;
    void* made = nullptr;
    auto make = [](PINIT_ONCE, PVOID count, PVOID* context) -> BOOL { return *context = count, ++*(int*)count > 1; };
    assert(!InitOnceExecuteOnce(&state, make, &calls, &made) && InitOnceExecuteOnce(&state, make, &calls, &made));
    made = nullptr;
    assert(InitOnceExecuteOnce(&state, make, &calls, &made) && calls == 2 && made == &calls);
}

int main() {
    paths();
    once();
    formats();
    texts();
    files();
    assert(RAND_MAX == 32767 && rand() == 41 && rand() == 18467);
    unsigned long bit;
    assert(_BitScanReverse(&bit, 0x50) && bit == 6 && _BitScanForward64(&bit, 1ull << 40) && bit == 40 && !_BitScanForward(&bit, 0));
    void* aligned = _aligned_malloc(10, 256);
    assert(aligned && size_t(aligned) % 256 == 0);
    _aligned_free(aligned);
    printf("done\n");
}
