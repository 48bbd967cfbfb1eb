#pragma once

// One answer, worked out on several machines. Each plays its share of the blocks of Run::trials; the merge runs the
// same code with their tallies in place of playing, so it gives exactly the unsharded result.

#include "core/analysis/run.h"
#include "core/pack/pack.h"

#include <array>
#include <functional>

namespace steelyard {

struct ShardPlace {
    /// From 1 to `count`.
    std::int64_t index = 1;
    std::int64_t count = 1;

    /// `I/N`. Throws UsageError.
    static ShardPlace parse(std::string_view text);
};

/// Works out an answer with this run.
using ShardedWork = std::function<void(const Run& run)>;

/// Plays one share of `work`, and gives the shard's file: JSON that also holds the pack, and `call`, the words from
/// which the merge knows what work to do.
std::string playShard(const Pack& pack, const std::vector<std::string>& call, ShardPlace place, const ShardedWork& work,
                      const Run& run);

/// All the shards of one answer.
class ShardSet {
public:
    /// Takes each file's name and bytes, in any order. Throws Error if a shard is missing, doubled or damaged, or
    /// comes from other content, other options or another version.
    explicit ShardSet(const std::vector<std::pair<std::string, std::string>>& files);

    [[nodiscard]] const PackPtr& pack() const { return pack_; }
    [[nodiscard]] const std::vector<std::string>& call() const { return call_; }
    /// The run to repeat the work with. This set must outlive it.
    [[nodiscard]] Run merging(Run run) const;

private:
    PackPtr pack_;
    std::vector<std::string> call_;
    /// How many trials there are, and how many in a block.
    std::array<std::int64_t, 2> plan_{};
    Tally tally_;
};

} // namespace steelyard
