#pragma once

#include "widgets/session/analysis_runner.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

/// Any analysis of the registry: a form made from its options, and its answer.
class AnalysisView : public View {
    Q_OBJECT

public:
    AnalysisView(PackSession& session, const Analysis& analysis);

    [[nodiscard]] Options options() const;
    /// Fills in the form. `caveat` is shown until the user changes it.
    void ask(const Options& given, const QString& caveat = {});
    void takeOver(View& old) override { ask(static_cast<AnalysisView&>(old).options()); }

protected:
    void refresh() override;

private:
    QWidget* controlFor(const OptionSpec& spec);
    /// The sections that the analysis is about and that the pack has no record in.
    [[nodiscard]] QStringList lackingSections() const;

    const Analysis& analysis_;
    std::vector<std::pair<const OptionSpec*, QWidget*>> form_;
    std::pair<Options, QString> caveat_;
    AnalysisRunner runner_;
};

} // namespace steelyard::widgets
