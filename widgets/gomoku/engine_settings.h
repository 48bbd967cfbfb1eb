#pragma once

#include <QCoreApplication>
#include <QList>

class QWidget;

namespace steelyard::widgets {

/// The user's outside engines. They are kept with the editor's settings, because a pack never names a program.
struct EngineSettings {
    Q_DECLARE_TR_FUNCTIONS(EngineSettings)

public:
    struct Engine {
        QString name;
        QString command;
    };

    static EngineSettings load();
    void save() const;
    /// Lets the user change them in a dialog, and says whether they did.
    static bool edit(QWidget* parent);

    QList<Engine> engines;
    int moveMs = 0;
};

} // namespace steelyard::widgets
