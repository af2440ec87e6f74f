#include "kernels/sets.h"

#include <stdbool.h>
#include <stddef.h>
#include <strings.h>

const Kernels *kernels_available(int index) {
#if defined(__x86_64__)
    // These come together, in x86-64-v3. The trainer's passes follow the kernel, and need FMA.
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    bool has_avx512 =
        has_avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    if (has_avx512 && __builtin_cpu_supports("avx512vnni") &&
        __builtin_cpu_supports("avx512vbmi2") && index-- == 0)
        return &kernels_vnni;
    if (has_avx512 && index-- == 0)
        return &kernels_avx512;
    if (has_avx2 && index-- == 0)
        return &kernels_avx2;
#elif defined(__aarch64__)
    if (index-- == 0)
        return &kernels_neon;
#elif defined(__wasm_simd128__)
    if (index-- == 0)
        return &kernels_simd128;
#endif
    return index == 0 ? &kernels_plain : NULL;
}

const Kernels *kernels_best(void) {
    return kernels_available(0);
}

const Kernels *kernels_named(const char *name) {
    for (int index = 0;; index++) {
        const Kernels *kernels = kernels_available(index);
        if (!kernels || strcasecmp(kernels->name, name) == 0)
            return kernels;
    }
}
