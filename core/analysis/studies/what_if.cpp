#include "core/analysis/studies/what_if.h"

#include "core/pack/draft.h"

namespace steelyard {

PackPtr withAssignments(const Pack& pack, const Assignments& assignments) {
    Draft draft(pack.sources());
    for (const auto& assignment : assignments) {
        draft.apply({assignment});
    }
    PackPtr changed = Pack::read(draft.sources());
    if (!changed->errors().empty()) {
        const Diagnostic& error = changed->errors().front();
        throw Error(Core::tr("the what-if breaks %1: %2").arg(error.path.str(), error.message));
    }
    return changed;
}

} // namespace steelyard
