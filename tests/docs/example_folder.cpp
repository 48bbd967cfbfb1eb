#include "tests/docs/example_folder.h"

#include "core/document/files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace steelyard::testing {
namespace {

/// A line of `...` stands for any lines.
bool isAsShown(const QString& output, const QStringList& shown) {
    QString pattern;
    for (const QString& line : shown) {
        pattern += line == "..." ? "(?:.*\n)*" : QRegularExpression::escape(line) + " *\n";
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(output).hasMatch();
}

QString faultOfExcerpt(const Block& block) {
    const QString source = sourceText(block.argument).simplified();
    qsizetype place = 0;
    for (const QString& line : block.lines) {
        place = source.indexOf(line.simplified(), place);
        if (place < 0) {
            return QString("%1 does not go on with: %2").arg(block.argument, line);
        }
    }
    return {};
}

} // namespace

QStringList ExampleFolder::faultsOf(const ManualPage& page) {
    ExampleFolder folder;
    QStringList faults;
    const bool makesSample = std::ranges::any_of(page.blocks, [](const Block& block) {
        return block.mark.isEmpty() && block.lines.join('\n').contains("steelyard new farhaven");
    });
    if (!makesSample && folder.run("steelyard new farhaven").status != 0) {
        faults << page.path + ": the sample cannot be made";
    }
    for (const QString& line : captures(page.prose, R"(^((?: {4}|\t)\s*steelyard .*))")) {
        faults << page.path + ": only a fenced block is run: " + line;
    }
    for (const Block& block : page.blocks) {
        if (const QString fault = folder.tryBlock(block); !fault.isEmpty()) {
            faults << QString("%1:%2: %3").arg(page.path, QString::number(block.line), fault);
        }
    }
    return faults;
}

ExampleFolder::Outcome ExampleFolder::run(const QString& command) const {
    // Little is inherited, so that neither a display nor the user's git settings take part.
    QProcessEnvironment environment;
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    for (const QString& name : own.keys().filter(QRegularExpression("SAN_OPTIONS$|^LD_LIBRARY_PATH$"))) {
        environment.insert(name, own.value(name));
    }
    environment.insert("PATH", STEELYARD_PROGRAMS + (QDir::listSeparator() + own.value("PATH")));
    environment.insert("HOME", root_.path());
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    environment.insert("GIT_ALLOW_PROTOCOL", "file");
    write(root_.filePath(".gitconfig"), {"[user]", "name = Reader", "email = reader@example.org"});

    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(current_.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("sh", {"-c", command}, QProcess::ReadOnly);
    const bool ended = shell.waitForFinished(-1) && shell.exitStatus() == QProcess::NormalExit;
    return {ended ? shell.exitCode() : -1, QString::fromUtf8(shell.readAll())};
}

void ExampleFolder::write(const QString& name, const QStringList& lines) const {
    current_.mkpath(QFileInfo(name).path());
    writeFile(current_.filePath(name).toStdString(), (lines.join('\n') + '\n').toStdString());
}

QString ExampleFolder::tryBlock(const Block& block) {
    const QString text = block.lines.join('\n');
    if (block.mark == "not run") {
        return {};
    }
    if (block.mark == "from") {
        return faultOfExcerpt(block);
    }
    if (!block.mark.isEmpty() && block.mark != "file") {
        return "there is no mark '" + block.mark + "'";
    }
    if (block.mark == "file" || block.language == "yaml" || block.language == "lua") {
        return tryFile(block);
    }
    if (block.language == "sh" || block.language == "console") {
        return tryCommands(block);
    }
    if (block.language == "json") {
        return QJsonDocument::fromJson(text.toUtf8()).isNull() ? "this is not JSON" : "";
    }
    if (block.language == "text" && captures(text, R"(^(?:\$ )?(steelyard) )").isEmpty()) {
        return {};
    }
    return "nothing checks this block: give it a language or a mark from docs/testing.md";
}

QString ExampleFolder::tryCommands(const Block& block) {
    const QString prompt = block.language == "console" ? "$ " : "";
    const QStringList lines = block.lines.join('\n').replace("\\\n", "").split('\n');
    const auto isCommand = [&](const QString& line) { return line.startsWith(prompt); };
    if (!isCommand(lines.front())) {
        return "this output has no command";
    }
    for (auto line = lines.begin(); line != lines.end();) {
        const auto next = std::find_if(line + 1, lines.end(), isCommand);
        if (QString fault = tryCommand(line->mid(prompt.size()), {line + 1, next}); !fault.isEmpty()) {
            return fault;
        }
        line = next;
    }
    return {};
}

QString ExampleFolder::tryCommand(const QString& command, const QStringList& shown) {
    const QString program = command.simplified().section(' ', 0, 0);
    const QString argument = command.simplified().section(' ', 1, 1);
    if (program.isEmpty() || program.startsWith('#')) {
        return {};
    }
    if (program == "cd") {
        return current_.cd(argument) ? "" : "there is no folder " + argument;
    }
    // It would build or test the project from within its own test.
    if (program == "./dev") {
        return captures(sourceText("dev"), R"(^([a-z-]+)\)$)").contains(argument) ? "" : "dev has no " + argument;
    }
    if (program != "steelyard" && program != "git") {
        return "only steelyard and git are run, so mark this block: " + command;
    }
    const int status = captures(command, R"(#.*\bexits (\d+))").value(0, "0").toInt();
    const Outcome outcome = run(command);
    if (outcome.status != status) {
        return QString("%1\nexits %2:\n%3").arg(command, QString::number(outcome.status), outcome.output);
    }
    return shown.isEmpty() || isAsShown(outcome.output, shown) ? "" : command + "\nprints:\n" + outcome.output;
}

QString ExampleFolder::tryFile(const Block& block) {
    const QString sample = root_.filePath("farhaven");
    const bool isKept = block.mark == "file";
    const bool isWholePack = !captures(block.lines.join('\n'), "^(pack):").isEmpty();
    const QString name = isKept ? current_.filePath(block.argument)
                                : (isWholePack ? root_.path() : sample) + "/example." + block.language;
    write(name, block.lines);
    QString fault;
    if (block.language == "yaml") {
        fault = tryCommand(QString("steelyard validate '%1'").arg(isWholePack ? name : sample), {});
    } else if (block.language == "lua") {
        fault = tryCommand(QString("steelyard run '%1' '%2'").arg(sample, name), {});
    }
    if (!isKept) {
        QFile::remove(name);
    }
    return fault;
}

} // namespace steelyard::testing
