#include "tests/benchmarks/bench.h"

#include "core/analysis/templates.h"

#include <QElapsedTimer>
#include <QProcess>
#include <fmt/core.h>

#include <numeric>

namespace steelyard::bench {

Bench::Bench(Settings settings) : settings_(std::move(settings)) {
    createPack(scratch("sample"), "sample");
}

bool Bench::wants(const std::string& name) const {
    return QString::fromStdString(name).contains(settings_.only);
}

std::optional<std::filesystem::path> Bench::pack(const std::string& name) const {
    const auto path = name == "sample" ? scratch(name) : settings_.packs / name;
    return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

std::filesystem::path Bench::scratch(const std::string& name) const {
    return std::filesystem::path(scratch_.path().toStdString()) / name;
}

void Bench::time(const std::string& name, double targetMs, const std::function<void()>& work) {
    if (wants(name)) {
        reportTime(name, targetMs, 1000 * medianSeconds(work));
    }
}

void Bench::reportTime(const std::string& name, double targetMs, double milliseconds) {
    report(name, fmt::format("{:.2f} ms", milliseconds), targetMs > 0 ? fmt::format("under {} ms", targetMs) : "",
           milliseconds < targetMs);
}

void Bench::reportRate(const std::string& name, double perSecond, std::optional<double> other, double targetRatio) {
    const std::string ratio = other ? fmt::format(", {:.2f}x", perSecond / *other) : "";
    report(name, fmt::format("{:.2f} M/s{}", perSecond / 1e6, ratio),
           other ? fmt::format("{}x or more", targetRatio) : "", other && perSecond >= targetRatio * *other);
}

void Bench::report(const std::string& name, const std::string& figure, const std::string& target, bool met) {
    const bool miss = !target.empty() && !met;
    missed_ += miss ? 1 : 0;
    fmt::print("{:<68} {:>20}  {}{}\n", name, figure, target, miss ? "  MISSED" : "");
    std::fflush(stdout);
}

double medianSeconds(const std::function<void()>& work) {
    std::vector<double> times;
    while (times.size() < 3 || std::reduce(times.begin(), times.end()) < 0.5) {
        QElapsedTimer clock;
        clock.start();
        work();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e9);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw std::runtime_error((program + " failed: " + process.readAllStandardError()).toStdString());
    }
    return process.readAllStandardOutput();
}

} // namespace steelyard::bench
