// The debug heap's switches, which change nothing here, and its assertions.
#pragma once

#include <assert.h>

#define _CRTDBG_ALLOC_MEM_DF 0x01
#define _CRTDBG_CHECK_ALWAYS_DF 0x04
#define _CRTDBG_LEAK_CHECK_DF 0x20
#define _CRTDBG_REPORT_FLAG -1

inline int _CrtSetDbgFlag(int) noexcept { return _CRTDBG_ALLOC_MEM_DF; }
inline int _CrtDumpMemoryLeaks() noexcept { return 0; }
inline int _CrtCheckMemory() noexcept { return 1; }
#define _CrtSetBreakAlloc(...) ((void)0)
#define _CrtSetReportMode(...) ((void)0)
#define _CrtSetReportFile(...) ((void)0)
#define _CrtDbgBreak DebugBreak

#define _ASSERT assert
#define _ASSERTE assert
#define _ASSERT_EXPR(condition, message) assert(condition)
