#pragma once

// Marks a function of plain loops to be compiled for AVX-512 and AVX2 as well, where the loader can pick among them.

#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__clang__) && __GNUC__ >= 12
#define STEELYARD_WIDE_VECTORS [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define STEELYARD_WIDE_VECTORS
#endif
