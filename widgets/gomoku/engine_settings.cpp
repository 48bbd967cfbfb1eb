#include "widgets/gomoku/engine_settings.h"

#include "core/analysis/gomoku/outside_player.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QTableWidget>

namespace steelyard::widgets {
namespace {

class EnginesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EnginesDialog)

public:
    EnginesDialog(QWidget* parent, const EngineSettings& settings)
        : QDialog(parent), table_(new QTableWidget(0, 2)), time_(new QSpinBox), fault_(new Notice) {
        setWindowTitle(tr("Outside Engines"));
        resize(fontMetrics().averageCharWidth() * 95, fontMetrics().height() * 22);
        ignoreStrayWheel(*time_);
        table_->setAccessibleName(tr("Outside engines"));
        table_->setHorizontalHeaderLabels({tr("Name"), tr("Command")});
        table_->horizontalHeader()->setStretchLastSection(true);
        table_->verticalHeader()->hide();
        table_->setTabKeyNavigation(false);
        table_->setWordWrap(false);
        for (const EngineSettings::Engine& engine : settings.engines) {
            addRow(engine);
        }
        time_->setRange(1, 600'000);
        time_->setValue(settings.moveMs);

        auto* row = new QHBoxLayout;
        auto* add = new QPushButton(tr("Add Program…"));
        auto* remove = new QPushButton(tr("Remove"));
        row->addWidget(add);
        row->addWidget(remove);
        row->addStretch();
        addLabelled(*row, tr("Milliseconds for a move"), time_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* page = new QVBoxLayout(this);
        page->addWidget(plainLabel(tr("Programs that speak the Gomocup (Piskvork) protocol. They are kept in your own "
                                      "settings, never in the pack. A command may have arguments."),
                                   true));
        page->addWidget(table_);
        page->addLayout(row);
        page->addWidget(fault_);
        page->addWidget(buttons);

        connect(add, &QPushButton::clicked, this, [this] { addProgram(); });
        connect(remove, &QPushButton::clicked, this, [this] { table_->removeRow(table_->currentRow()); });
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { acceptIfSound(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    [[nodiscard]] EngineSettings settings() const {
        EngineSettings chosen{.moveMs = time_->value()};
        for (int row = 0; row < table_->rowCount(); ++row) {
            chosen.engines.append({table_->item(row, 0)->text().trimmed(), table_->item(row, 1)->text().trimmed()});
        }
        return chosen;
    }

private:
    void addRow(const EngineSettings::Engine& engine) {
        const int row = table_->rowCount();
        table_->insertRow(row);
        table_->setItem(row, 0, new QTableWidgetItem(engine.name));
        table_->setItem(row, 1, new QTableWidgetItem(engine.command));
    }

    void addProgram() {
        const QString file = QFileDialog::getOpenFileName(this, tr("Choose an Engine"));
        if (!file.isEmpty()) {
            QString name = QFileInfo(file).baseName().remove("pbrain-").replace(QRegularExpression("[\\s:,=]"), "_");
            const QString path = QDir::toNativeSeparators(file);
            addRow({std::move(name), path.contains(' ') ? '"' + path + '"' : path});
        }
    }

    void acceptIfSound() {
        QStringList names;
        for (const auto& [name, command] : settings().engines) {
            table_->setCurrentCell(static_cast<int>(names.size()), 0);
            if (!isValidId(name.toStdString()) || names.contains(name, Qt::CaseInsensitive)) {
                fault_->say(tr("Each engine needs a name of its own, with no space or any of . : , = /"), true);
                return;
            }
            names << name;
            try {
                const gomoku::OutsideEngine checked(command.toStdString(), {}, {});
            } catch (const Error& error) {
                fault_->say(sentence(shown(error.message())), true);
                return;
            }
        }
        accept();
    }

    QTableWidget* table_;
    QSpinBox* time_;
    Notice* fault_;
};

} // namespace

EngineSettings EngineSettings::load() {
    QSettings stored;
    const auto usual = static_cast<int>(gomoku::EngineTimes{}.move.count());
    EngineSettings settings{.moveMs = std::max(stored.value("gomoku/moveMs", usual).toInt(), 1)};
    const int count = stored.beginReadArray("gomoku/engines");
    for (int index = 0; index < count; ++index) {
        stored.setArrayIndex(index);
        settings.engines.append({stored.value("name").toString(), stored.value("command").toString()});
    }
    stored.endArray();
    return settings;
}

void EngineSettings::save() const {
    QSettings stored;
    stored.setValue("gomoku/moveMs", moveMs);
    stored.remove("gomoku/engines");
    stored.beginWriteArray("gomoku/engines");
    for (int index = 0; const Engine& engine : engines) {
        stored.setArrayIndex(index++);
        stored.setValue("name", engine.name);
        stored.setValue("command", engine.command);
    }
    stored.endArray();
}

bool EngineSettings::edit(QWidget* parent) {
    EnginesDialog dialog(parent, load());
    const bool accepted = dialog.exec() == QDialog::Accepted;
    if (accepted) {
        dialog.settings().save();
    }
    return accepted;
}

} // namespace steelyard::widgets
