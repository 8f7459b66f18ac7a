// Linked after the reader's files and before the libraries, so that src/cpp/library-hooks.ts can tell them apart.
#include <fenceline/host.h>

FENCELINE_EXPORT(boundary) void fenceline_boundary() {}
