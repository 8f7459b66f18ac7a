// The linker sends all of libc's narrow printf family through this, which respells Microsoft's sizes: I64, I32 and I.
#include <cstdio>
#include <cstring>
#include <string>

extern "C" int __real_vfprintf(FILE* file, const char* format, va_list values);

extern "C" int __wrap_vfprintf(FILE* file, const char* format, va_list values) {
    if (!strchr(format, 'I')) return __real_vfprintf(file, format, values);
    std::string standard = format;
    for (size_t at = 0; (at = standard.find('%', at)) != standard.npos; at++) {
        at += 1 + strspn(&standard[at + 1], "-+ #.*0123456789");
        if (!standard.compare(at, 3, "I64")) standard.replace(at, 3, "ll");
        else if (standard[at] == 'I') standard.replace(at, standard.compare(at, 3, "I32") ? 1 : 3, "z");
    }
    return __real_vfprintf(file, standard.c_str(), values);
}
