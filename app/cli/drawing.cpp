#include "app/cli/drawing.h"

#include "core/support/error.h"

#include <dlfcn.h>

namespace steelyard::cli {

std::unique_ptr<Drawing> loadDrawing() {
    void* module = dlopen(STEELYARD_DRAWING, RTLD_LAZY);
    void* entry = module != nullptr ? dlsym(module, "steelyardNewDrawing") : nullptr;
    if (entry == nullptr) {
        throw Error(Core::tr("cannot load what draws charts: %1").arg(dlerror()));
    }
    return std::unique_ptr<Drawing>(reinterpret_cast<decltype(&steelyardNewDrawing)>(entry)());
}

} // namespace steelyard::cli
