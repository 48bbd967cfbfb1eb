#include "core/analysis/run.h"

#include "core/support/error.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

namespace steelyard {
namespace {

struct PlayedBlock {
    TrialBlock block;
    Tally tally;
    /// Thrown in the order of the trials, so that the error too is the same on any number of threads.
    std::exception_ptr failure;
};

} // namespace

void Tally::add(const Tally& next) {
    if (rows.size() + next.rows.size() > limits::numbersKept) {
        throw UsageError(
            Core::tr("the results pass the limit of %1 numbers in memory; ask for fewer runs, games or points")
                .arg(roundedText(limits::numbersKept)));
    }
    sums.resize(std::max(sums.size(), next.sums.size()));
    std::ranges::transform(next.sums, sums, sums.begin(), std::plus{});
    rows.insert(rows.end(), next.rows.begin(), next.rows.end());
    texts.insert(texts.end(), next.texts.begin(), next.texts.end());
}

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

Tally Run::trials(std::int64_t count, std::int64_t blockSize, const TrialPlayer& play) const {
    if (delegate) {
        return delegate(count, blockSize, play);
    }
    if (count <= blockSize) {
        return play({0, count});
    }
    Tally total;
    std::int64_t next = 0;
    // The pipeline runs dry after a failure, because throwing through it would leak the blocks on their way.
    std::exception_ptr failure;
    std::atomic<bool> failed = false;
    const auto deal = [&](tbb::flow_control& flow) {
        const TrialBlock block{next, std::min(blockSize, count - next)};
        if (block.count <= 0 || failed) {
            flow.stop();
        }
        next += blockSize;
        return block;
    };
    const auto attempt = [&](TrialBlock block) -> PlayedBlock {
        try {
            checkStop();
            return {block, failed ? Tally{} : play(block)};
        } catch (const Error&) {
            return {block, {}, std::current_exception()};
        }
    };
    const auto join = [&](const PlayedBlock& played) {
        if (failed) {
            return;
        }
        try {
            if (played.failure) {
                std::rethrow_exception(played.failure);
            }
            total.add(played.tally);
            report(static_cast<double>(played.block.first + played.block.count) / static_cast<double>(count));
        } catch (const Error&) {
            failure = std::current_exception();
            failed = true;
        }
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
    if (failure) {
        std::rethrow_exception(failure);
    }
    return total;
}

void Run::forEach(std::size_t count, const std::function<void(std::size_t, const Run&)>& job) const {
    const Run part = partOf(count);
    const Run here{threads, stop, progress};
    static_cast<void>(here.trials(static_cast<std::int64_t>(count), 1, [&](TrialBlock block) {
        if (block.count > 0) {
            job(static_cast<std::size_t>(block.first), part);
        }
        return Tally{};
    }));
}

Run Run::partOf(std::size_t jobs) const {
    // A few jobs leave cores idle unless each may spread out, which only a run without a limit can allow.
    const bool spreads = jobs <= 1 || (threads == 0 && std::cmp_less(jobs, 8 * tbb::info::default_concurrency()));
    return {.threads = spreads ? threads : 1, .stop = stop};
}

} // namespace steelyard
