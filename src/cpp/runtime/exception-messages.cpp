// The messages of std::exception. The library defines these four classes in one object file, so all are replaced.
#include <__exception/exception.h>
#include <new>
#include <stdlib.h>
#include <string.h>

namespace {
struct Message {
    const std::exception* owner;
    char* text;
    Message* next;
} * messages;

Message** placeOf(const std::exception* owner) {
    Message** place = &messages;
    while (*place && (*place)->owner != owner) place = &(*place)->next;
    return place;
}

const char* messageOf(const std::exception* owner) { return *placeOf(owner) ? (*placeOf(owner))->text : nullptr; }

void setMessage(const std::exception* owner, const char* text) {
    Message **place = placeOf(owner), *old = *place, *next = old ? old->next : nullptr;
    *place = text ? new Message{owner, strdup(text), next} : next;
    if (old) free(old->text), delete old;
}
}

namespace std {
exception::exception(const char* message) noexcept { setMessage(this, message); }
exception::exception(const exception& other) noexcept : exception(messageOf(&other)) {}
exception& exception::operator=(const exception& other) noexcept { return setMessage(this, messageOf(&other)), *this; }
exception::~exception() noexcept { setMessage(this, nullptr); }
const char* exception::what() const noexcept { return messageOf(this) ?: "Unknown exception"; }

bad_exception::~bad_exception() noexcept {}
const char* bad_exception::what() const noexcept { return "bad exception"; }
bad_alloc::bad_alloc() noexcept {}
bad_alloc::~bad_alloc() noexcept {}
const char* bad_alloc::what() const noexcept { return "bad allocation"; }
bad_array_new_length::bad_array_new_length() noexcept {}
bad_array_new_length::~bad_array_new_length() noexcept {}
const char* bad_array_new_length::what() const noexcept { return "bad array new length"; }
}
