// What a project's own copy of Microsoft's d3d12.h expects before it.
#pragma once
#include <windows.h>

#define __RPCNDR_H_VERSION__ 500
#define __RPC_FAR
#define __RPC_USER
#define BEGIN_INTERFACE
#define END_INTERFACE
#define DECLARE_INTERFACE(name) struct name
#define DECLARE_INTERFACE_(name, parent) struct name : parent
#define THIS_
#define THIS void
typedef void* RPC_IF_HANDLE;
