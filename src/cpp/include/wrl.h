#pragma once

#include <fenceline/wrl.h>
#include <windows.h>
