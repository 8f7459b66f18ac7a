// Visual C++'s intrinsics. Clang has the rotations and `__popcnt` built in.
#pragma once

#define FENCELINE_BIT_SCAN(name, Mask, place) \
    inline unsigned char name(unsigned long* index, Mask mask) noexcept { \
        if (mask) *index = place; \
        return mask != 0; \
    }
FENCELINE_BIT_SCAN(_BitScanForward, unsigned long, __builtin_ctzl(mask))
FENCELINE_BIT_SCAN(_BitScanReverse, unsigned long, 31 - __builtin_clzl(mask))
FENCELINE_BIT_SCAN(_BitScanForward64, unsigned long long, __builtin_ctzll(mask))
FENCELINE_BIT_SCAN(_BitScanReverse64, unsigned long long, 63 - __builtin_clzll(mask))
#undef FENCELINE_BIT_SCAN

#define BitScanForward _BitScanForward
#define BitScanReverse _BitScanReverse
#define BitScanForward64 _BitScanForward64
#define BitScanReverse64 _BitScanReverse64
#define __lzcnt(value) unsigned(__builtin_clzg((unsigned)(value), 32))
#define __lzcnt64(value) (unsigned long long)(__builtin_clzg((unsigned long long)(value), 64))
#define _byteswap_ushort __builtin_bswap16
#define _byteswap_ulong __builtin_bswap32
#define _byteswap_uint64 __builtin_bswap64
#define _ReadWriteBarrier() __atomic_signal_fence(__ATOMIC_SEQ_CST)
#define __debugbreak DebugBreak
