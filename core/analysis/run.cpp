#include "core/analysis/run.h"

#include "core/support/error.h"

#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <exception>

namespace steelyard {
namespace {

struct PlayedBlock {
    TrialBlock block;
    Tally tally;
    /// Thrown in the order of the trials, so that the error too is the same on any number of threads.
    std::exception_ptr failure;
};

} // namespace

void Run::checkStop() const {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

void Run::report(double shareDone) const {
    checkStop();
    if (progress) {
        progress(shareDone);
    }
}

Tally Run::trials(std::int64_t count, std::int64_t blockSize, const std::function<Tally(TrialBlock)>& play) const {
    if (count <= blockSize) {
        return play({0, count});
    }
    Tally total;
    std::int64_t next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
        const TrialBlock block{next, std::min(blockSize, count - next)};
        if (block.count <= 0) {
            flow.stop();
        }
        next += blockSize;
        return block;
    };
    const auto attempt = [&](TrialBlock block) -> PlayedBlock {
        try {
            checkStop();
            return {block, play(block)};
        } catch (const Error&) {
            return {block, {}, std::current_exception()};
        }
    };
    const auto join = [&](const PlayedBlock& played) {
        if (played.failure) {
            std::rethrow_exception(played.failure);
        }
        total.sums.resize(std::max(total.sums.size(), played.tally.sums.size()));
        std::ranges::transform(played.tally.sums, total.sums, total.sums.begin(), std::plus{});
        total.rows.insert(total.rows.end(), played.tally.rows.begin(), played.tally.rows.end());
        report(static_cast<double>(played.block.first + played.block.count) / static_cast<double>(count));
    };
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena arena(threads > 0 ? std::min(threads, cores) : cores);
    arena.execute([&] {
        using enum tbb::filter_mode;
        tbb::parallel_pipeline(8 * arena.max_concurrency(),
                               tbb::make_filter<void, TrialBlock>(serial_in_order, deal) &
                                   tbb::make_filter<TrialBlock, PlayedBlock>(parallel, attempt) &
                                   tbb::make_filter<PlayedBlock, void>(serial_in_order, join));
    });
    return total;
}

} // namespace steelyard
