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

protected:
    void refresh() override;

private:
    QWidget* controlFor(const OptionSpec& spec);

    const Analysis& analysis_;
    std::vector<std::pair<const OptionSpec*, QWidget*>> form_;
    AnalysisRunner runner_;
};

} // namespace steelyard::widgets
