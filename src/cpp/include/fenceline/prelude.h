// The precompiled header. Nothing in it may depend on a macro that a program can define.
#pragma once
#include <fenceline/start.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <fenceline/wide-streams.h>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <queue>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

#define FENCELINE_PRELUDE
#include <d3d12.h>
#include <dxgi.h>
#include <fenceline/threads.h>
#if __has_include(<fenceline/win32.h>)
#include <fenceline/win32.h>
#endif
#if __has_include(<fenceline/wrl.h>)
#include <fenceline/wrl.h>
#endif
#if __has_include(<fenceline/d3dx12.h>)
#include <fenceline/d3dx12.h>
#endif
#if __has_include(<directxmath.h>)
#include <directxmath.h>
#endif
#undef FENCELINE_PRELUDE
