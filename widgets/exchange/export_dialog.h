#pragma once

#include "widgets/session/background_task.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace steelyard::widgets {

class Notice;
class PackSession;

/// Writes the pack as it is edited, or the format's schema, for another program. It deletes itself on closing.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Form { Xlsx, Csv, Tsv, Json, Header, Schema };

    /// With no section, it offers the whole pack.
    ExportDialog(QWidget& parent, PackSession& session, const std::string& section = {});
    ~ExportDialog() override;

    void chooseForm(Form form);
    [[nodiscard]] bool isBusy() const { return task_.isBusy(); }

    /// Starts the writing, and closes when that is done.
    void accept() override;

private:
    [[nodiscard]] Form form() const;
    [[nodiscard]] QString chosenSection() const;
    /// With the form's ending.
    [[nodiscard]] QString chosenFile() const;
    /// Each with its section. A CSV or TSV file holds only one.
    [[nodiscard]] QList<std::pair<QString, QString>> files() const;
    [[nodiscard]] bool mayReplace(const QList<std::pair<QString, QString>>& files);
    void browse();
    /// Turns to the form that a typed ending names.
    void followEnding();
    void suggestFile();
    void showState();

    PackSession& session_;
    QFormLayout* rows_;
    QComboBox* form_;
    QComboBox* section_;
    QLineEdit* space_;
    QLineEdit* file_;
    QLabel* help_;
    Notice* notice_;
    QProgressBar* progress_;
    QPushButton* export_ = nullptr;
    /// Whether the user has named the file, and not just its folder.
    bool isNamed_ = false;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
