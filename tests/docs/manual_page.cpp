#include "tests/docs/manual_page.h"

#include <QRegularExpression>

namespace steelyard::testing {

ManualPage ManualPage::parse(const QString& path, const QString& markdown) {
    static const QRegularExpression fence("^( *)```(.*)$");
    static const QRegularExpression mark("^ *<!-- ([a-z ]+): (.+) -->$");
    ManualPage page{.path = path};
    const QStringList lines = markdown.split('\n');
    for (int index = 0; index < lines.size(); ++index) {
        const auto opening = fence.match(lines[index]);
        if (!opening.hasMatch()) {
            page.prose += lines[index] + '\n';
            continue;
        }
        const auto marked = mark.match(lines.value(index - 1));
        Block block{index + 1, opening.captured(2), marked.captured(1), marked.captured(2), {}};
        for (++index; index < lines.size() && !fence.match(lines[index]).hasMatch(); ++index) {
            block.lines << lines[index].mid(opening.capturedLength(1));
        }
        page.blocks << block;
    }
    return page;
}

ManualPage ManualPage::read(const QString& path) {
    return parse(path, sourceText(path));
}

QStringList ManualPage::anchors() const {
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList plain;
    QStringList numbered;
    for (const QString& heading : captures(prose, "^#+ (.+)$")) {
        const QString anchor = heading.toLower().remove(punctuation).replace(' ', '-');
        numbered << (plain.contains(anchor) ? anchor + '-' + QString::number(plain.count(anchor)) : anchor);
        plain << anchor;
    }
    return numbered;
}

QStringList ManualPage::links() const {
    return captures(prose, R"(\]\((?!https?:)([^)\s]+)\))");
}

QStringList ManualPage::codeSpans() const {
    return captures(prose, "`([^`]+)`");
}

QString ManualPage::code() const {
    QStringList lines = codeSpans();
    for (const Block& block : blocks) {
        lines << block.lines;
    }
    return lines.join('\n');
}

QDir repository() {
    return {STEELYARD_SOURCE};
}

QString sourceText(const QString& path) {
    QFile file(repository().filePath(path));
    return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QList<ManualPage> manualPages() {
    QList<ManualPage> pages{ManualPage::read("README.md")};
    for (const QString& name : QDir(repository().filePath("docs")).entryList({"*.md"})) {
        pages << ManualPage::read("docs/" + name);
    }
    return pages;
}

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

} // namespace steelyard::testing
