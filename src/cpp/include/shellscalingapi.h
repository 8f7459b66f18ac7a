// The scale of the one monitor, which is 100%.
#pragma once
#define DPI_ENUMS_DECLARED

#include <windows.h>

enum PROCESS_DPI_AWARENESS { PROCESS_DPI_UNAWARE = 0, PROCESS_SYSTEM_DPI_AWARE = 1, PROCESS_PER_MONITOR_DPI_AWARE = 2 };
enum MONITOR_DPI_TYPE { MDT_EFFECTIVE_DPI = 0, MDT_ANGULAR_DPI = 1, MDT_RAW_DPI = 2 };

inline HRESULT SetProcessDpiAwareness(PROCESS_DPI_AWARENESS) noexcept { return S_OK; }
inline HRESULT GetDpiForMonitor(HMONITOR, MONITOR_DPI_TYPE, UINT* x, UINT* y) noexcept { return *x = *y = GetDpiForSystem(), S_OK; }
