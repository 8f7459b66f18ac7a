// Takes the place of libc++'s header, to add the constructor from a message that Visual C++ has.
// The class keeps its size, on which the prebuilt library depends, so messages are kept beside it.
#pragma once

#include <__config>

namespace std {
class exception {
public:
    exception() noexcept {}
    explicit exception(const char* message) noexcept;
    exception(const exception& other) noexcept;
    exception& operator=(const exception& other) noexcept;
    virtual ~exception() noexcept;
    virtual const char* what() const noexcept;
};

class bad_exception : public exception {
public:
    ~bad_exception() noexcept override;
    const char* what() const noexcept override;
};
}
