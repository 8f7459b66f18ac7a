// The definitions of book.h, compiled once for every program.
#define BOOK_DEFINITIONS
#include <book.h>
