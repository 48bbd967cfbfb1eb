#pragma once

#include "widgets/studies/pickers.h"

#include <QCoreApplication>
#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace steelyard::widgets {

class JobBar;
class Notice;

/// Asks for goals and for values that may change, searches, and applies the answer as one edit.
class TuneDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TuneDialog)

public:
    /// It deletes itself when closed. Without `path`, the likeliest value is offered first.
    TuneDialog(QWidget* parent, PackSession& session, Subject subject, const std::string& metric, const Path& path);

private:
    struct GoalRow {
        NamePicker* metric;
        QComboBox* relation;
        QLineEdit* value;
    };

    void addGoal(const std::string& metric);
    void addRange(const QString& path);
    void suggestValue(const std::string& metric);
    [[nodiscard]] TuneRequest request() const;
    void search();
    void showTuning(const Tuning& tuning);
    /// Stops the search and drops its answer.
    void forget(const QString& why = {});
    void apply();

    PackSession& session_;
    Subject subject_;
    QStringList paths_;
    std::vector<GoalRow> goals_;
    std::vector<RangePicker*> ranges_;
    Assignments edits_;
    QVBoxLayout* goalRows_;
    QVBoxLayout* rangeRows_;
    Notice* answer_;
    JobBar* job_;
    /// Looks for a better first value, until the user picks one or searches.
    JobBar* hint_;
    QPushButton* search_ = nullptr;
    QPushButton* apply_ = nullptr;
};

} // namespace steelyard::widgets
