// The debug heap's switches, which change nothing here, and its reports and assertions.
#pragma once

#include <assert.h>
#include <fenceline/crt.h>

#define _CRTDBG_ALLOC_MEM_DF 0x01
#define _CRTDBG_CHECK_ALWAYS_DF 0x04
#define _CRTDBG_LEAK_CHECK_DF 0x20
#define _CRTDBG_DELAY_FREE_MEM_DF 0x02
#define _CRTDBG_REPORT_FLAG -1
#define _CRTDBG_MODE_FILE 0x1
#define _CRTDBG_MODE_DEBUG 0x2
#define _CRT_WARN 0
#define _CRT_ERROR 1
#define _CRT_ASSERT 2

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

// A report of any kind goes to the log.
#ifdef _DEBUG
#define _RPTN(kind, ...) ((void)fprintf_s(stderr, __VA_ARGS__))
#define _RPTWN(kind, ...) ((void)fwprintf(stderr, __VA_ARGS__))
#else
#define _RPTN(...) ((void)0)
#define _RPTWN(...) ((void)0)
#endif
#define _RPT0(kind, text) _RPTN(kind, "%s", text)
#define _RPTW0(kind, text) _RPTWN(kind, L"%s", text)
#define _RPT1 _RPTN
#define _RPT2 _RPTN
#define _RPT3 _RPTN
#define _RPT4 _RPTN
#define _RPT5 _RPTN
#define _RPTF0 _RPT0
#define _RPTF1 _RPTN
#define _RPTF2 _RPTN
#define _RPTF3 _RPTN
#define _RPTF4 _RPTN
#define _RPTF5 _RPTN
#define _RPTFN _RPTN
#define _RPTW1 _RPTWN
#define _RPTW2 _RPTWN
#define _RPTW3 _RPTWN
#define _RPTW4 _RPTWN
#define _RPTW5 _RPTWN
#define _RPTFW0 _RPTW0
#define _RPTFW1 _RPTWN
#define _RPTFW2 _RPTWN
#define _RPTFW3 _RPTWN
#define _RPTFW4 _RPTWN
#define _RPTFW5 _RPTWN
#define _RPTFWN _RPTWN
