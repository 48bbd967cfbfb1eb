#pragma once

// Controls for choosing a metric, and a number of the pack, without knowing their names.

#include "core/analysis/search/dials.h"
#include "core/analysis/search/tune.h"
#include "widgets/session/pack_session.h"

#include <QComboBox>

class QLineEdit;
class QStringListModel;

namespace steelyard::widgets {

/// A question, with the what-ifs under which a study asks it.
struct Subject {
    Query query;
    Assignments whatIf;
    /// Its metrics as they stand.
    std::vector<Metric> metrics;

    /// Null if there is none of that name.
    [[nodiscard]] const Metric* metric(std::string_view name) const;
    /// The pack to ask. Throws Error.
    [[nodiscard]] PackPtr packFrom(const PackPtr& edited) const;
};

/// A list in which typing any part of an entry finds it. It stays quick with tens of thousands.
class NamePicker : public QComboBox {
public:
    explicit NamePicker(const QString& purpose);

    /// Keeps the text.
    void offer(const QStringList& names);
    [[nodiscard]] std::string text() const { return currentText().trimmed().toStdString(); }

private:
    QStringListModel* names_;
};

/// The names of the metrics that are numbers.
QStringList numericMetrics(const Subject& subject);
/// The numbers written in the question's game. First come those of the records that it or the metric names.
QStringList likelyPaths(const Pack& pack, const Query& query, const std::string& metric);
/// Of the first few of those, the one that moves the metric most; empty if none does. Work for a background thread.
QString strongestPath(const Pack& pack, const Query& query, const std::string& metric, const Run& run);
/// Takes `5,000` and `5%` too. Throws UsageError.
double typedNumber(const QLineEdit& line);

/// A number of the pack, and a range for it that starts out around its value.
class RangePicker : public QWidget {
public:
    /// The first range is from the value over `spread` to the value times it. `changed` hears of the user's edits.
    RangePicker(const PackSession& session, double spread, std::function<void()> changed);

    [[nodiscard]] NamePicker& paths() const { return *path_; }
    // These throw UsageError if what is typed is no number of the pack, or no range.
    [[nodiscard]] Dial dial() const;
    [[nodiscard]] TuneRange range() const;

private:
    void suggestRange();

    const PackSession& session_;
    double spread_;
    NamePicker* path_;
    QLineEdit* low_;
    QLineEdit* high_;
};

} // namespace steelyard::widgets
