#pragma once

#include <QString>
#include <QTemporaryDir>

#include <filesystem>
#include <functional>
#include <optional>

namespace steelyard::bench {

/// Times cases, and prints each beside its target.
class Bench {
public:
    struct Settings {
        /// Only cases with this text in their name run.
        QString only;
        /// Holds real packs. Cases whose pack is not there are skipped.
        std::filesystem::path packs;
        /// Commands that print {"per_second": N}.
        QString rollBaseline;
        QString colonyBaseline;
    };

    explicit Bench(Settings settings);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool wants(const std::string& name) const;
    /// `sample`, or one of the real packs; nothing if it is not there.
    [[nodiscard]] std::optional<std::filesystem::path> pack(const std::string& name) const;
    /// A path in a folder that goes when the benchmark ends.
    [[nodiscard]] std::filesystem::path scratch(const std::string& name) const;

    /// Prints the median time of `work`, against a target in milliseconds if there is one.
    void time(const std::string& name, double targetMs, const std::function<void()>& work);
    void reportTime(const std::string& name, double targetMs, double milliseconds);
    /// Prints how many times `other` a rate is, against the least that it should be.
    void reportRate(const std::string& name, double perSecond, std::optional<double> other, double targetRatio);
    [[nodiscard]] int missed() const { return missed_; }
    /// `target` may be empty.
    void report(const std::string& name, const std::string& figure, const std::string& target, bool met);

private:
    Settings settings_;
    QTemporaryDir scratch_;
    int missed_ = 0;
};

/// The median of at least three runs, and of as many more as fit in half a second.
double medianSeconds(const std::function<void()>& work);
/// Runs a program to its end and gives its output. Throws if it fails.
QByteArray outputOf(const QString& program, const QStringList& arguments);

void runCoreCases(Bench& bench);
void runDropCases(Bench& bench);
void runCharacterCases(Bench& bench);
void runEditorCases(Bench& bench);
void runEngineCases(Bench& bench);
void runTenfoldCases(Bench& bench);

} // namespace steelyard::bench
