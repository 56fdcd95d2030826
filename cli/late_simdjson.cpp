// Loading a shared simdjson, and the shared C++ library that it needs, takes 0.6 ms: as long as all
// the rest of a short run. So the command loads it when it first meets JSON. The parser is in
// simdjson's header and reaches the library through this one function, so that with this stand-in
// the linker drops the library. If a version needs more of it, it is simply linked as usual.

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

#include "status.hpp"

#ifndef MAKE24_SIMDJSON
#define MAKE24_SIMDJSON "libsimdjson.so"
#endif

namespace simdjson {

class implementation;
namespace internal {
template <class Type>
class atomic_ptr;
}

using Active = internal::atomic_ptr<const implementation>;

// Hidden, so that the library's own calls do not come back here.
[[gnu::visibility("hidden")]] Active& get_active_implementation() {
  static Active& active = []() -> Active& {
    void* const library = dlopen(MAKE24_SIMDJSON, RTLD_LAZY);
    void* const function =
        library == nullptr ? nullptr : dlsym(library, "_ZN8simdjson25get_active_implementationEv");
    if (function == nullptr) {
      // simdjson's callers let no exception pass.
      std::fprintf(stderr, "make24: reading JSON needs simdjson: %s\n", dlerror());
      std::_Exit(make24::cli::status_bad_input);
    }
    return reinterpret_cast<Active& (*)()>(function)();
  }();
  return active;
}

}  // namespace simdjson
