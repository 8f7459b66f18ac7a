// The members that the prebuilt library lacks.
#include <fenceline/wide-streams.h>

template std::filebuf* std::filebuf::open(const wchar_t*, std::ios_base::openmode);
template void std::ifstream::open(const wchar_t*, std::ios_base::openmode);
template void std::ofstream::open(const wchar_t*, std::ios_base::openmode);
