// Debian's libpng archive was compiled for programs, and takes `stderr` to be in the same file as
// itself, which a shared library refuses. The linker's --wrap points it at this copy.
#include <cstdio>

// NOLINTBEGIN(readability-identifier-naming): the linker's names
extern "C" {
extern std::FILE* __real_stderr;
std::FILE* __wrap_stderr = __real_stderr;
}
// NOLINTEND(readability-identifier-naming)
