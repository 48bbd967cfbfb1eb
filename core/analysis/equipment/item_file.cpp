#include "core/analysis/equipment/item_file.h"

#include "core/analysis/output.h"
#include "core/document/file_names.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/share_code.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <fstream>

namespace steelyard::equipment {
namespace {

/// A row for each item, with a column for each stat and operation that its affixes could have.
class ItemRows {
public:
    ItemRows(const Content& content, const ItemSource& source, bool hasHours) : content_(content) {
        for (const Pool& pool : source.pools) {
            for (const Choice& choice : pool.choices) {
                for (const TierChance& tier : choice.tiers) {
                    for (const Modifier& modifier : content.affixes[tier.affix].tiers[tier.tier].modifiers) {
                        places_.try_emplace({modifier.stat, modifier.op});
                    }
                }
            }
        }
        for (auto& [key, place] : places_) {
            place = table_.columns.size();
            table_.columns.push_back(
                {"stat." + content.stats[key.first].id + '.' + std::string(keywordOf(key.second))});
        }
        if (hasHours) {
            table_.columns.push_back({"hour"});
        }
        table_.columns.push_back({"code"});
        header_ = tableCsv(table_);
    }

    [[nodiscard]] const std::string& header() const { return header_; }

    void add(const Item& item, std::optional<double> hour, std::string code) {
        std::string affixes;
        for (const ItemAffix& held : item.affixes) {
            const Affix& affix = content_.affixes[held.affix];
            affixes.append(affixes.empty() ? "" : " ").append(affix.id).append(":").append(affix.tiers[held.tier].id);
        }
        const Base& base = content_.bases[item.base];
        std::vector<Datum> row{base.id, base.label(), item.rarity ? content_.rarities[item.rarity].id : "",
                               static_cast<double>(item.level), std::move(affixes)};
        row.resize(table_.columns.size());
        row.back() = std::move(code);
        if (hour) {
            row.rbegin()[1] = *hour;
        }
        forEachValue(content_, item, [&](ItemAffix /*affix*/, const Modifier& modifier, double value) {
            Datum& cell = row[places_.at({modifier.stat, modifier.op})];
            if (const double* before = std::get_if<double>(&cell)) {
                value += *before + (modifier.op == Operation::More ? *before * value / 100 : 0);
                value = std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : value;
            }
            cell = value;
        });
        table_.rows.push_back(std::move(row));
    }

    /// The rows that were added since the last call.
    std::string take() {
        std::string rows = tableCsv(table_).substr(header_.size());
        table_.rows.clear();
        return rows;
    }

private:
    const Content& content_;
    Table table_{.columns = {{"base"}, {"name"}, {"rarity"}, {"level"}, {"affixes"}}};
    std::map<std::pair<Ref<Stat>, Operation>, std::size_t> places_;
    std::string header_;
};

std::string jsonText(const std::string& text) {
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    return std::ranges::all_of(text, isPlain)
               ? '"' + text + '"'
               : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Written by hand, because a tree of JSON values costs fifty times as much as rolling the item.
std::string itemJson(const Content& content, const Item& item, std::optional<double> hour, const std::string& code) {
    const Base& base = content.bases[item.base];
    std::string line = fmt::format(R"({{"base":{},"name":{},"rarity":{},"level":{},"affixes":[)", jsonText(base.id),
                                   jsonText(base.label()),
                                   item.rarity ? jsonText(content.rarities[item.rarity].id) : "null", item.level);
    const auto add = [&](std::string_view part) { line.append(line.back() == '[' ? "" : ",").append(part); };
    auto value = item.values.begin();
    for (const ItemAffix& held : item.affixes) {
        const Affix& affix = content.affixes[held.affix];
        const Tier& tier = affix.tiers[held.tier];
        add(fmt::format(R"({{"affix":{},"tier":{},"modifiers":[)", jsonText(affix.id), jsonText(tier.id)));
        for (const Modifier& modifier : tier.modifiers) {
            add(fmt::format(R"({{"stat":{},"op":"{}","value":{}}})", jsonText(content.stats[modifier.stat].id),
                            keywordOf(modifier.op), *value++ + 0.0));
        }
        line += "]}";
    }
    return line + (hour ? fmt::format(R"(],"hour":{})", *hour) : "]") + fmt::format(R"(,"code":"{}"}})", code);
}

class ItemFile {
public:
    ItemFile(const std::string& file, const Content& content, const ItemSource& source, bool hasHours)
        : file_(file), content_(content), codec_(content), rows_(content, source, hasHours),
          out_(pathFromUtf8(file), std::ios::binary) {
        const std::string name = lowered(file);
        asJson_ = name.ends_with(".jsonl") || name.ends_with(".ndjson") || name.ends_with(".json");
        checkWritten();
        out_ << (asJson_ ? "" : rows_.header());
    }

    void add(const Item& item, std::optional<double> hour = {}) {
        std::string code = shareCodeOf(codec_.encode(item));
        if (asJson_) {
            out_ << itemJson(content_, item, hour, code) << '\n';
        } else {
            rows_.add(item, hour, std::move(code));
        }
    }

    void endBatch() { out_ << rows_.take(); }

    void checkWritten() {
        if (!out_.flush()) {
            throw Error(Core::tr("cannot write %1: %2").arg(file_, std::generic_category().message(errno)));
        }
    }

private:
    std::string file_;
    const Content& content_;
    ItemCodec codec_;
    ItemRows rows_;
    std::ofstream out_;
    bool asJson_ = false;
};

void checkItemCount(double items) {
    if (items > limits::itemsWritten) {
        throw UsageError(Core::tr("--items writes at most %1 items, and this would be about %2")
                             .arg(roundedText(limits::itemsWritten), roundedText(items)));
    }
}

} // namespace

void writeItems(const std::string& file, const Content& content, const ItemSource& source, const Roller& roller,
                SamplingPlan plan, const Run& run) {
    checkItemCount(static_cast<double>(plan.count));
    ItemFile out(file, content, source, false);
    for (std::int64_t first = 0; first < plan.count; first += itemsPerBlock) {
        run.report(static_cast<double>(first) / static_cast<double>(plan.count));
        rollBlock(roller, plan.seed, {first, std::min(itemsPerBlock, plan.count - first)}, [&](const ItemBatch& batch) {
            run.checkStop();
            roller.forEachItem(batch, [&](const Item& item) { out.add(item); });
            out.endBatch();
        });
        out.checkWritten();
    }
}

void writeItems(const std::string& file, const Content& content, const Stints& stints, const Run& run) {
    checkItemCount(std::round(stints.meanItems()));
    ItemFile out(file, content, stints.dropper().plan().items, true);
    double start = 0;
    for (std::int64_t stint = 0; stint < stints.size(); ++stint) {
        run.report(static_cast<double>(stint) / static_cast<double>(stints.size()));
        const double hours = stints.play(stint, [&](const Haul& haul) {
            run.checkStop();
            stints.dropper().forEachItem(haul, [&](double hour, const Item& item) { out.add(item, start + hour); });
            out.endBatch();
        });
        start += hours;
        out.checkWritten();
    }
}

} // namespace steelyard::equipment
