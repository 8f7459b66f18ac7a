// What LLVM's landing pads call. In a file that has pads of its own, LLVM would rename these.
#include "core.h"

using namespace fenceline;

int fenceline::selector;

extern "C" {

int getTempRet0() { return selector; }
int llvm_eh_typeid_for(void* type) { return (int)type; }

void __resumeException(void* object)
{
    current->flying = object;
    host_unwind();
}

}
