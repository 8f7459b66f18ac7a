// printf and scanf in Microsoft's dialect, where %s is a string of the format's own width, %S one of the other, and I64 a size.
#include "text.h"

#include <vector>

using namespace fenceline;

namespace {
std::string_view take(std::string_view& text, size_t length) {
    std::string_view taken = text.substr(0, length);
    text.remove_prefix(taken.size());
    return taken;
}
std::string_view takeAll(std::string_view& text, const char* characters) { return take(text, text.find_first_not_of(characters)); }

// What follows a conversion's width and precision.
struct Conversion {
    std::string size;
    char type;
    bool isWide;

    Conversion(std::string_view& format, bool formatIsWide) {
        if (format.starts_with("I64")) size = "ll", take(format, 3);
        else if (format.starts_with('I')) take(format, format.starts_with("I32") ? 3 : 1);
        else size = takeAll(format, "hlLjztw");
        type = format.empty() ? '%' : take(format, 1)[0];
        bool isOther = type == 'S' || type == 'C';
        isWide = size.empty() ? formatIsWide != isOther : size != "h";
        if (isOther) type = tolower(type);
    }
};

template <class Value> std::string printed(const std::string& format, int width, int precision, Value value) {
    std::string text(snprintf(nullptr, 0, format.c_str(), width, precision, value), 0);
    snprintf(text.data(), text.size() + 1, format.c_str(), width, precision, value);
    return text;
}

int takeNumber(std::string_view& format, va_list& values) {
    if (format.starts_with('*')) return take(format, 1), va_arg(values, int);
    return atoi(std::string(takeAll(format, "0123456789")).c_str());
}

template <class Char> std::basic_string_view<Char> upTo(const Char* text, int precision) { return {text, lengthOf(text, precision)}; }

std::string textArgument(const Conversion& conversion, int precision, va_list& values) {
    if (conversion.type == 'c') {
        wchar_t character = va_arg(values, int);
        return conversion.isWide ? utf8({&character, 1}) : std::string(1, char(character));
    }
    auto text = va_arg(values, const char*);
    if (!text) return "(null)";
    return conversion.isWide ? utf8(upTo((const wchar_t*)text, precision)) : std::string(upTo(text, precision));
}

std::string converted(std::string_view& format, bool isWide, va_list& values) {
    std::string flags(takeAll(format, "-+ #0"));
    int width = takeNumber(format, values);
    int precision = format.starts_with('.') ? (take(format, 1), takeNumber(format, values)) : -1;
    Conversion conversion(format, isWide);
    std::string start = '%' + flags + "*.*", size = conversion.size;
    char type = conversion.type;
    if (type == 's' || type == 'c') {
        std::string text = textArgument(conversion, precision, values);
        std::string padding(std::max(0, abs(width) - int(widened(text).size())), ' ');
        return width < 0 || flags.find('-') != flags.npos ? text + padding : padding + text;
    }
    if (type == 'p') return printed(start + 'X', width, 2 * sizeof(void*), va_arg(values, unsigned));
    if (strchr("aAeEfFgG", type)) return printed(start + type, width, precision, size == "L" ? double(va_arg(values, long double)) : va_arg(values, double));
    if (!strchr("diouxX", type)) return {type};
    if (size == "ll" || size == "j") return printed(start + "ll" + type, width, precision, va_arg(values, long long));
    return printed(start + (size == "h" || size == "hh" ? size : "") + type, width, precision, va_arg(values, int));
}

std::string formatted(std::string_view format, bool isWide, va_list values) {
    std::string text;
    while (text += take(format, format.find('%')), !format.empty()) take(format, 1), text += converted(format, isWide, values);
    return text;
}

// A narrow format for the standard scanf, and its pointers. The room that follows each string becomes its width.
struct Scan {
    std::string format;
    std::vector<void*> targets;

    Scan(std::string_view given, bool isWide, va_list values) {
        while (format += take(given, given.find('%')), !given.empty()) {
            format += take(given, 1);
            bool isSkipped = !takeAll(given, "*").empty();
            unsigned width = takeNumber(given, values);
            Conversion conversion(given, isWide);
            bool isText = strchr("sc[", conversion.type);
            if (!isSkipped && conversion.type != '%') targets.push_back(va_arg(values, void*));
            if (!isSkipped && isText) {
                unsigned room = va_arg(values, unsigned);
                if (conversion.type != 'c' && (!width || width >= room)) width = room - 1;
            }
            format += (isSkipped ? "*" : "") + (width ? std::to_string(width) : "") + (!isText ? conversion.size : conversion.isWide ? "l" : "") + conversion.type;
            if (conversion.type == '[') format += take(given, given.find(']', given.starts_with('^') + 1));
        }
    }
    // In WebAssembly a va_list is a pointer to its values.
    int from(const std::string& text) { return vsscanf(text.c_str(), format.c_str(), (va_list)targets.data()); }
    int from(FILE* file) { return vfscanf(file, format.c_str(), (va_list)targets.data()); }
};

int put(const std::string& text, FILE* file) { return fwrite(text.data(), 1, text.size(), file) == text.size() ? text.size() : -1; }
}

int fenceline::print(char* to, size_t room, const char* format, va_list values) noexcept { return give(formatted(format, false, values), to, room); }
int fenceline::print(wchar_t* to, size_t room, const wchar_t* format, va_list values) noexcept { return give(formatted(utf8(format), true, values), to, room); }

// libc's swprintf, wprintf and fwprintf call these two, which take the place of its own.
extern "C" int vswprintf(wchar_t* to, size_t room, const wchar_t* format, va_list values) { return _vsnwprintf(to, room, format, values); }
extern "C" int vfwprintf(FILE* file, const wchar_t* format, va_list values) { return put(formatted(utf8(format), true, values), file); }

int vfprintf_s(FILE* file, const char* format, va_list values) noexcept { return put(formatted(format, false, values), file); }
int fprintf_s(FILE* file, const char* format, ...) noexcept FENCELINE_WITH_VALUES(format, vfprintf_s(file, format, values))
int printf_s(const char* format, ...) noexcept FENCELINE_WITH_VALUES(format, vfprintf_s(stdout, format, values))
FENCELINE_A_AND_W(int, wsprintf, (Char* to, const Char* format, ...) noexcept FENCELINE_WITH_VALUES(format, print(to, 1025, format, values)));

int sscanf_s(const char* text, const char* format, ...) noexcept FENCELINE_WITH_VALUES(format, Scan(format, false, values).from(text))
int swscanf_s(const wchar_t* text, const wchar_t* format, ...) noexcept FENCELINE_WITH_VALUES(format, Scan(utf8(format), true, values).from(utf8(text)))
int fscanf_s(FILE* file, const char* format, ...) noexcept FENCELINE_WITH_VALUES(format, Scan(format, false, values).from(file))
int fwscanf_s(FILE* file, const wchar_t* format, ...) noexcept FENCELINE_WITH_VALUES(format, Scan(utf8(format), true, values).from(file))
