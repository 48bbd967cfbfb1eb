#pragma once

// A page of the manual, split into its prose and its fenced blocks.

#include <QDir>
#include <QStringList>

namespace steelyard::testing {

struct Block {
    int line = 0;
    QString language;
    /// From the comment `<!-- mark: argument -->` on the line above, which readers do not see.
    QString mark;
    QString argument;
    QStringList lines;
};

struct ManualPage {
    /// From the root of the repository.
    QString path;
    QString prose;
    QList<Block> blocks;

    static ManualPage parse(const QString& path, const QString& markdown);
    static ManualPage read(const QString& path);

    /// What a link may have after `#`, as GitHub makes them from the headings.
    [[nodiscard]] QStringList anchors() const;
    /// The targets that are not on the web.
    [[nodiscard]] QStringList links() const;
    /// What stands between backticks in the prose.
    [[nodiscard]] QStringList codeSpans() const;
    /// The spans and the lines of the blocks, one on each line.
    [[nodiscard]] QString code() const;
};

QDir repository();
/// Of a file of the repository; empty if there is none.
QString sourceText(const QString& path);
/// The README, and then docs/.
QList<ManualPage> manualPages();
/// The first group of every match.
QStringList captures(const QString& text, const QString& pattern);

} // namespace steelyard::testing
