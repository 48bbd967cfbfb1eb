#pragma once

#include "core/support/error.h"
#include "core/support/records.h"

#include <cstdint>
#include <optional>

namespace steelyard {

/// An option that an analysis takes. The command line, studies and panels are made from these.
struct OptionSpec {
    enum class Kind {
        Text,
        Whole,
        Number,
        /// Takes no value on the command line, and true or false in a study.
        Flag,
        /// A file on the user's machine, which a pack may therefore never name.
        File
    };

    /// As on the command line, without the dashes.
    std::string name;
    Kind kind = Kind::Text;
    /// What help shows for the value: `AFFIX[:TIER[+]]`.
    std::string placeholder;
    Message help;
    /// The IDs in a value, for checking and renaming: `{bases}`, `{affixes}:{tiers}` or `{stats}=`.
    std::string mentions;
    /// The value when it is left out; empty for none.
    std::string fallback;
    double min = 0;
    double max = 1e15;
    bool repeats = false;
};

/// Values for options, as text, by name. `_` may stand for `-` in a name.
class Options {
public:
    Options() = default;
    Options(std::initializer_list<std::pair<std::string, std::string>> values);

    void add(std::string_view name, std::string value);
    void set(std::string_view name, std::string value);

    /// These options with the defaults filled in. Throws UsageError for any that `specs` does not allow.
    [[nodiscard]] Options checked(const std::vector<OptionSpec>& specs) const;

    [[nodiscard]] const IdMap<std::vector<std::string>>& values() const { return values_; }
    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name) const;
    // These throw UsageError if the option is missing.
    [[nodiscard]] const std::string& text(std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] std::int64_t whole(std::string_view name) const { return static_cast<std::int64_t>(number(name)); }

    /// The record that the option names. It may be left out when there is only one to choose.
    template <class Record>
    [[nodiscard]] Ref<Record> record(std::string_view name, const Records<Record>& records) const {
        if (!has(name) && records.size() != 1) {
            throw missing(name, records.ids());
        }
        return has(name) ? find(name, text(name), records) : Ref<Record>{0};
    }

    /// Throws UsageError, naming the nearest ID.
    template <class Record>
    static Ref<Record> find(std::string_view option, std::string_view id, const Records<Record>& records) {
        if (const auto ref = records.find(id)) {
            return ref;
        }
        throw unknown(option, id, records.ids());
    }

    static UsageError unknown(std::string_view option, std::string_view id, const std::vector<std::string>& known);

    bool operator==(const Options&) const = default;

private:
    static UsageError missing(std::string_view name, const std::vector<std::string>& known);

    IdMap<std::vector<std::string>> values_;
};

/// The name as the command line spells it: lower case, with `-` for `_`.
std::string optionName(std::string_view name);
/// Throws UsageError, naming the nearest, if there is no such option.
const OptionSpec& findOption(const std::vector<OptionSpec>& specs, std::string_view name);

} // namespace steelyard
