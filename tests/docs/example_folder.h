#pragma once

// A temporary folder in which a page's examples are tried, as a reader would. docs/testing.md has the rules.

#include "tests/docs/manual_page.h"

#include <QTemporaryDir>

namespace steelyard::testing {

class ExampleFolder {
public:
    struct Outcome {
        int status = 0;
        /// Standard output and standard error together.
        QString output;
    };

    /// Tries every block in order, and gives each fault with its line.
    static QStringList faultsOf(const ManualPage& page);

    /// Runs a line of shell, with no display and with the built programs first on the search path.
    [[nodiscard]] Outcome run(const QString& command) const;
    void write(const QString& name, const QStringList& lines) const;

private:
    // Each gives the fault, or nothing.
    QString tryBlock(const Block& block);
    QString tryCommands(const Block& block);
    QString tryCommand(const QString& command, const QStringList& shown);
    QString tryFile(const Block& block);

    QTemporaryDir root_;
    QDir current_{root_.path()};
};

} // namespace steelyard::testing
