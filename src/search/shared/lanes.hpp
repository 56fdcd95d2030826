// Each vector kernel is written once, for any width. It is compiled for 16 bytes, which every
// platform can run, and on x86-64 also for AVX2, which is chosen at run time.
#pragma once

namespace make24 {

enum class Width { portable, widest };

#ifdef __x86_64__
#define MAKE24_WIDE [[gnu::target("avx2,bmi,bmi2,popcnt")]]
inline bool runs_wide(Width width) {
  return width == Width::widest && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define MAKE24_WIDE
inline bool runs_wide(Width /*width*/) { return false; }
#endif

// The body of a kernel takes on the instruction set of the function that it is inlined into.
// Whatever takes or returns 32 bytes of lanes by value must be one, and no lambda: in a build that
// does not inline it, the caller and the callee would look for the lanes in different places.
#define MAKE24_KERNEL [[gnu::always_inline]] inline

}  // namespace make24
