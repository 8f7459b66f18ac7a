// What the sandbox gives the runtime inside a program. src/sandbox/cpp/services.ts answers these.
#pragma once

#define FENCELINE_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(#name)))
#define FENCELINE_EXPORT(name) extern "C" __attribute__((export_name(#name)))

// Begins this thread's next frame. False once a check has had its frames.
FENCELINE_IMPORT(running) bool fenceline_running() noexcept;
// Virtual milliseconds. Each look takes a little time.
FENCELINE_IMPORT(now) double fenceline_now() noexcept;
FENCELINE_IMPORT(work) void fenceline_work(double milliseconds) noexcept;
// Copies up to `room` of an input's numbers, and gives how many it copied: 0 if there is no such input.
FENCELINE_IMPORT(input) int fenceline_input(const char* name, double* values, int room) noexcept;
FENCELINE_IMPORT(output) void fenceline_output(const char* name, const double* values, int count) noexcept;
// The size of a swap chain that is made without one.
FENCELINE_IMPORT(window) void fenceline_window(int width, int height) noexcept;
// The project's folder from its root, with forward slashes. Gives its length.
FENCELINE_IMPORT(folder) int fenceline_folder(char* room, int size) noexcept;
// Decodes a PNG or a JPEG into RGBA, in a block for `free`. Null if it cannot, and `name` is then in the reason.
FENCELINE_IMPORT(picture) unsigned char* fenceline_picture(const char* name, const void* bytes, unsigned size, unsigned* width, unsigned* height) noexcept;
// The rings of pillars that the stock scene has in this run.
FENCELINE_IMPORT(rings) int fenceline_rings() noexcept;
// Names an object of the book's own, and keeps it out of the views.
FENCELINE_IMPORT(backstage) void fenceline_backstage(struct IUnknown* object, const char* name) noexcept;
// Ends the run with a finding at the reader's line.
FENCELINE_IMPORT(stop) [[noreturn]] void fenceline_stop(const char* rule, const char* message) noexcept;
// Ends every thread, with no destructors.
FENCELINE_IMPORT(exit) [[noreturn]] void fenceline_exit(int code = 0) noexcept;
// Marks `size` bytes as read or written by the reader's line, for code that the compiler has not instrumented.
extern "C" void fenceline_touch(const void* at, unsigned long size, bool writes) noexcept;
// Defined with the window. It is called after each Present.
extern "C" void fenceline_presented();
