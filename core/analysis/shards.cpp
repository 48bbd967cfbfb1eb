#include "core/analysis/shards.h"

#include "core/analysis/compare/snapshot.h"
#include "core/analysis/compare/value_changes.h"
#include "core/document/encoding.h"
#include "core/document/text_faults.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace steelyard {
namespace {

using ShardJson = nlohmann::json;

/// Ends the work once its trials are played. It is no Error, so that nothing on the way takes it for one.
class ShardPlayed : public std::exception {};

struct Shard {
    std::string file;
    ShardPlace place;
    std::vector<std::string> call;
    Snapshot snapshot;
    std::array<std::int64_t, 2> plan{};
    Tally tally;
};

/// Any bytes as valid UTF-8, by reading them as Latin-1; JSON can hold nothing else.
std::string widened(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        text += byte < 0x80 ? std::string{static_cast<char>(byte)}
                            : std::string{static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
    }
    return text;
}

std::string narrowed(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isPair = static_cast<unsigned char>(text[at]) >= 0x80 && at + 1 < text.size();
        bytes += isPair ? static_cast<char>((text[at] & 3) << 6 | (text[at + 1] & 0x3F)) : text[at];
        at += isPair ? 1 : 0;
    }
    return bytes;
}

FileSet recoded(const FileSet& files, std::string (*recode)(std::string_view)) {
    FileSet result;
    for (const auto& [name, bytes] : files) {
        result[recode(name)] = recode(bytes);
    }
    return result;
}

std::string shardText(const Shard& shard) {
    ShardJson rows = ShardJson::array();
    for (const double number : shard.tally.rows) {
        // JSON has no word for these; most rows are whole, and shorter so.
        if (!std::isfinite(number)) {
            rows.push_back(fmt::to_string(number));
        } else if (number == std::floor(number) && std::abs(number) < 0x1p53 && !std::signbit(number)) {
            rows.push_back(static_cast<std::int64_t>(number));
        } else {
            rows.push_back(number);
        }
    }
    ShardJson json{{"shard", {shard.place.index, shard.place.count}},
                   {"version", STEELYARD_VERSION},
                   {"call", shard.call},
                   {"yaml", recoded(shard.snapshot.yaml, widened)},
                   {"scripts", recoded(shard.snapshot.scripts, widened)},
                   {"plan", shard.plan},
                   {"sums", shard.tally.sums},
                   {"rows", std::move(rows)},
                   {"texts", shard.tally.texts}};
    json["checksum"] = std::to_string(stableHash(json.dump()));
    // Plain ASCII comes whole through a shell that recodes what it redirects.
    return json.dump(-1, ' ', true) + '\n';
}

Shard readShard(const std::string& file, const std::string& bytes) {
    // Windows PowerShell writes what a program prints as UTF-16.
    const DecodedText decoded = decodeText(bytes, encodingOf(bytes));
    if (decoded.firstFault) {
        throw Error(Core::tr("%1: %2").arg(file, encodingFaultOf(bytes)));
    }
    const auto changed = [&] { return Error(Core::tr("%1 was changed after it was written").arg(file)); };
    try {
        // A shard is two levels deep, and a deep tree would overflow the stack when it is summed.
        ShardJson json =
            ShardJson::parse(decoded.text, [](int depth, auto /*event*/, auto& /*value*/) { return depth <= 2; });
        // Before all else, since another version may write the rest in another way.
        if (const auto version = json.at("version").get<std::string>(); version != STEELYARD_VERSION) {
            throw Error(Core::tr("%1 comes from Steelyard %2, and this is %3; merge it with the version that played it")
                            .arg(file, version, STEELYARD_VERSION));
        }
        const auto checksum = json.at("checksum").get<std::string>();
        json.erase("checksum");
        // Before any number is converted, since a changed one may not fit.
        if (checksum != std::to_string(stableHash(json.dump()))) {
            throw changed();
        }
        Shard shard{.file = file,
                    .place = {json.at("shard").at(0), json.at("shard").at(1)},
                    .call = json.at("call"),
                    .snapshot = {recoded(json.at("yaml"), narrowed), recoded(json.at("scripts"), narrowed)},
                    .plan = json.at("plan"),
                    .tally = {.sums = json.at("sums"), .texts = json.at("texts")}};
        for (const ShardJson& number : json.at("rows")) {
            shard.tally.rows.push_back(number.is_string() ? std::strtod(number.get<std::string>().c_str(), nullptr)
                                                          : number.get<double>());
        }
        if (shard.place.index >= 1 && shard.place.index <= shard.place.count) {
            return shard;
        }
    } catch (const ShardJson::exception&) {
        throw Error(Core::tr("%1 is not a whole shard; did its job finish?").arg(file));
    }
    throw changed();
}

void checkAlike(const Shard& first, const Shard& other) {
    const auto refuse = [&](const Message& cause) {
        throw Error(Core::tr("%1 and %2 do not belong together: %3").arg(first.file, other.file, cause));
    };
    if (first.call != other.call) {
        refuse(Core::tr("they have different options, '%1' and '%2'")
                   .arg(fmt::to_string(fmt::join(first.call, " ")), fmt::to_string(fmt::join(other.call, " "))));
    }
    if (first.place.count != other.place.count) {
        refuse(Core::tr("one is of %1 shards, and one of %2").arg(first.place.count, other.place.count));
    }
    if (first.snapshot != other.snapshot) {
        const auto changes = changedValues(*first.snapshot.open(first.file), *other.snapshot.open(other.file));
        if (!changes.empty()) {
            refuse(Core::tr("they come from different content, at %1").arg(changes.front().path.str()));
        }
    }
    if (first.plan != other.plan) {
        refuse(Core::tr("they played different trials"));
    }
}

} // namespace

ShardPlace ShardPlace::parse(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    const auto index = parts.size() == 2 ? positionOf(parts[0]) : std::nullopt;
    const auto count = parts.size() == 2 ? positionOf(parts[1]) : std::nullopt;
    if (!index || !count || *index < 1 || *index > *count || std::cmp_greater(*count, limits::shards)) {
        throw UsageError(Core::tr("--shard takes I/N, with I from 1 to N and N at most %2, not '%1'")
                             .arg(text, roundedText(limits::shards)));
    }
    return {static_cast<std::int64_t>(*index), static_cast<std::int64_t>(*count)};
}

std::string playShard(const Pack& pack, const std::vector<std::string>& call, ShardPlace place, const ShardedWork& work,
                      const Run& run) {
    Shard shard{.place = place, .call = call, .snapshot = Snapshot::of(pack)};
    Run sharded = run;
    sharded.delegate = [&](std::int64_t count, std::int64_t blockSize, const TrialPlayer& play) -> Tally {
        const std::int64_t blocks = (count + blockSize - 1) / blockSize;
        const auto startOf = [&](std::int64_t index) {
            return std::min(count, blockSize * (blocks / place.count * index + std::min(index, blocks % place.count)));
        };
        const std::int64_t first = startOf(place.index - 1);
        if (const std::int64_t share = startOf(place.index) - first; share > 0) {
            shard.tally = run.trials(share, blockSize,
                                     [&](TrialBlock block) { return play({first + block.first, block.count}); });
        }
        shard.plan = {count, blockSize};
        throw ShardPlayed();
    };
    try {
        work(sharded);
    } catch (const ShardPlayed&) {
        return shardText(shard);
    }
    // There was nothing to share out, so the merge works it out.
    return shardText(shard);
}

ShardSet::ShardSet(const std::vector<std::pair<std::string, std::string>>& files) {
    std::map<std::int64_t, Shard> shards;
    for (const auto& [file, bytes] : files) {
        Shard shard = readShard(file, bytes);
        if (!shards.empty()) {
            checkAlike(shards.begin()->second, shard);
        }
        const std::int64_t index = shard.place.index;
        if (const auto twin = shards.find(index); twin != shards.end()) {
            throw Error(Core::tr("shard %1 is given twice: in %2 and in %3").arg(index, twin->second.file, file));
        }
        shards[index] = std::move(shard);
    }
    if (shards.empty()) {
        throw UsageError(Core::tr("there are no shards to merge"));
    }
    const Shard& first = shards.begin()->second;
    std::vector<std::string> missing;
    for (std::int64_t index = 1; index <= std::min<std::int64_t>(first.place.count, limits::shards); ++index) {
        if (const auto shard = shards.find(index); shard != shards.end()) {
            tally_.add(shard->second.tally);
        } else {
            missing.push_back(std::to_string(index));
        }
    }
    if (!missing.empty()) {
        throw Error(Core::tr("of %1 shards, these are missing: %2").arg(first.place.count, listOf(missing, 20)));
    }
    pack_ = first.snapshot.open(first.file);
    if (!pack_->errors().empty()) {
        throw Error(Core::tr("the pack in %1 has an error: %2").arg(first.file, pack_->errors().front().message));
    }
    call_ = first.call;
    plan_ = first.plan;
}

Run ShardSet::merging(Run run) const {
    run.delegate = [this, used = std::make_shared<bool>()](std::int64_t count, std::int64_t blockSize,
                                                           const TrialPlayer& /*play*/) {
        if (std::exchange(*used, true) || plan_ != std::array{count, blockSize}) {
            throw Error(Core::tr("the shards did not play the trials that this answer needs"));
        }
        return tally_;
    };
    return run;
}

} // namespace steelyard
