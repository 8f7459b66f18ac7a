// DirectXMath in portable C++. The "Est" functions give the same results as the exact ones.

// Programs count on this for `assert`. It is outside the guard, since it depends on their NDEBUG.
#include <assert.h>

#ifndef DIRECTX_MATH_VERSION
#define DIRECTX_MATH_VERSION 319

#include <float.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define XM_CALLCONV
#define XM_CONST const
#define XM_CONSTEXPR constexpr
#define XMGLOBALCONST inline const
#define XM_ALIGNED_DATA(bytes) alignas(bytes)
#define XM_ALIGNED_STRUCT(bytes) struct alignas(bytes)

// Programs are not optimised, and each access through a pointer is checked. A function that takes and gives only
// values touches nothing that could race or be mapped, so it is spared the checks. The busiest ones call no others.
#ifdef __clang__
#define FENCELINE_PURE __attribute__((no_sanitize("thread"))) inline
#else
#define FENCELINE_PURE inline
#endif

namespace DirectX {

#include "fenceline/math/types.h"
#include "fenceline/math/constants.h"
#include "fenceline/math/lanes.h"
#include "fenceline/math/arithmetic.h"
#include "fenceline/math/storage.h"
#include "fenceline/math/geometry.h"
#include "fenceline/math/quaternions.h"
#include "fenceline/math/matrices.h"
#include "fenceline/math/transforms.h"
#include "fenceline/math/cameras.h"
#include "fenceline/math/planes.h"
#include "fenceline/math/colors.h"

}

#undef FENCELINE_PURE
#undef FENCELINE_EACH_LANE
#undef FENCELINE_STREAM
#endif
