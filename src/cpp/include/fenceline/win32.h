// All of Win32 that does not depend on the reader's macros. windows.h has the rest.
#pragma once

#include <fenceline/crt.h>
#include <fenceline/errors.h>
#include <fenceline/files.h>
#include <fenceline/intrinsics.h>
#include <fenceline/system.h>
#include <fenceline/window.h>
