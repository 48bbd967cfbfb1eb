#include "tests/benchmarks/tenfold.h"

#include "core/document/files.h"
#include "core/pack/sources.h"

#include <QRegularExpression>

namespace steelyard::bench {
namespace {

/// After the first capture of each match of `pattern`, puts what `copy` makes of it for each suffix.
void repeatCaptures(QString& text, const QString& pattern, int times,
                    const std::function<QString(QString captured, const QString& suffix)>& copy) {
    QString longer;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        longer += text.sliced(done, match.capturedEnd(1) - done);
        done = match.capturedEnd(1);
        for (int turn = 1; turn < times; ++turn) {
            longer += copy(match.captured(1), QString("_x%1").arg(turn));
        }
    }
    text = longer + text.sliced(done);
}

QString withKeysSuffixed(QString map, const QString& suffix) {
    return map.replace(QRegularExpression(R"((\w+):)"), R"(\1)" + suffix + ':');
}

QString renamedRecords(QString records, const QString& suffix) {
    records.replace(QRegularExpression(R"((?m)^  (\w+):)"), R"(  \1)" + suffix + ':');
    QString renamed;
    qsizetype done = 0;
    for (const auto& recipe : QRegularExpression(R"((?:in|out)puts: \{([^}]*))").globalMatch(records)) {
        renamed += records.sliced(done, recipe.capturedStart(1) - done) + withKeysSuffixed(recipe.captured(1), suffix);
        done = recipe.capturedEnd(1);
    }
    return renamed + records.sliced(done);
}

} // namespace

std::optional<std::filesystem::path> multiplied(const Bench& bench, const std::string& packName, int times) {
    const auto pack = bench.pack(packName);
    if (!pack) {
        return std::nullopt;
    }
    std::filesystem::path copy = bench.scratch(packName + "-times-" + std::to_string(times));
    while (std::filesystem::exists(copy)) {
        copy += "-again";
    }
    for (const Source& file : Sources::read(*pack).files) {
        QString text = QString::fromStdString(file.document->text());
        repeatCaptures(text, R"((?m)^(?:affixes|bases|resources|facilities):\n((?:(?: .*)?\n)*))", times,
                       renamedRecords);
        repeatCaptures(text, R"((?m)^ +facilities: \{([^}]+))", times, [](const QString& owned, const QString& suffix) {
            return ", " + withKeysSuffixed(owned, suffix);
        });
        std::filesystem::create_directories((copy / file.name).parent_path());
        writeFile(copy / file.name, text.toStdString());
    }
    return copy;
}

} // namespace steelyard::bench
