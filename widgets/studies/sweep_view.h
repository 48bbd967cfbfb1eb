#pragma once

#include "widgets/studies/pickers.h"
#include "widgets/views/view.h"

class QSpinBox;
class QTableView;
class QTabWidget;

namespace steelyard::widgets {

class ChartWidget;
class JobBar;
class ResultTableModel;

/// One metric as one or two values are stepped through, and the ranking of the values that move it most.
class SweepView : public View {
    Q_OBJECT

public:
    explicit SweepView(PackSession& session);

    /// Offers a question besides those of the studies, and turns to it.
    void ask(const Question& question);
    void takeOver(View& old) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Tab { Sweep, Ranking };
    struct Pane {
        ChartWidget* chart = nullptr;
        QTableView* table = nullptr;
        ResultTableModel* model = nullptr;
    };

    Pane addTab(const QString& title, const QList<std::pair<QString, QWidget*>>& form);
    void listQuestions();
    void takeSubject(const Subject& subject, const std::string& keyMetric, const QString& keyPath);
    void offerPaths();
    /// Fills the tab that is in sight.
    void explore();
    [[nodiscard]] std::function<Result(const Pack&, const Run&)> exploration() const;
    void showResult(const Result& result, const QString& failure = {});

    std::optional<Question> asked_;
    std::optional<Subject> subject_;
    /// The question for which the metric and values were picked.
    QString pickedFor_;
    bool interrupted_ = false;
    QComboBox* questions_;
    NamePicker* metric_;
    std::array<RangePicker*, 2> ranges_{};
    QSpinBox* steps_;
    NamePicker* within_;
    QTabWidget* tabs_;
    std::array<Pane, 2> panes_;
    QLabel* findings_;
    /// Below the controls, so that it does not move them while they are typed in.
    Notice* failure_;
    JobBar* job_;
};

} // namespace steelyard::widgets
