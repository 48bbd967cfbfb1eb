#include "core/support/numbers.h"
#include "widgets/colony/answer_tabs.h"
#include "widgets/colony/flow_diagram.h"
#include "widgets/controls.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>

namespace steelyard::widgets {
namespace {

QString roughPercent(double share) {
    return share > 0 && share < 0.005 ? "<1%" : QString("%1%").arg(std::round(share * 100));
}

/// The resource that its consumers went without for the most time in all; empty if none did.
std::string mostWanted(const Result& run) {
    IdMap<double> wants;
    for (const ResultRow& row : rowsOf(&run, "missed")) {
        wants[row.text("cause")] += row.text("reason") == "input" ? row.number("share") : 0;
    }
    // The population's wants are only in this one.
    for (const ResultRow& row : rowsOf(&run, "supply")) {
        double& want = wants[row.text("resource")];
        want = std::max(want, row.number("short"));
    }
    const auto most = std::ranges::max_element(wants, {}, [](const auto& item) { return item.second; });
    return most != wants.end() && most->second > 0 ? most->first : std::string();
}

/// The recipes of the facilities that a run had, weighed by its ledger.
class FlowGraphMaker {
public:
    FlowGraphMaker(const ColonyStudy& study, const Result& run)
        : session_(study.session), content_(session_.content().colony),
          population_{"colonies", study.id, "population"} {
        for (const ResultRow& row : rowsOf(&run, "supply")) {
            timeShort_[row.text("resource")] = row.number("short");
            timeAwaited_[row.text("resource")] = row.number("awaited");
        }
        for (const ResultRow& row : rowsOf(&run, "resources")) {
            turnovers_[row.text("resource")] = std::max(row.number("produced"), row.number("consumed"));
        }
        for (const ResultRow& row : rowsOf(&run, "facilities")) {
            const auto facility = content_.facilities.find(row.text("facility"));
            if (!facility) {
                continue;
            }
            const QString detail = ColonyTab::tr("×%1, ran %2")
                                       .arg(qt(roundedText(row.number("copies"))), roughPercent(row.number("use")));
            const QString reason = row.words("reason");
            const FlowGraph::Node node{{"facilities", row.text("facility")},
                                       qt(content_.facilities[facility].label()),
                                       detail,
                                       reason.isEmpty() ? reason : ColonyTab::tr("Missed most to %1").arg(reason)};
            link(node, content_.facilities[facility].inputs, false);
            link(node, content_.facilities[facility].outputs, true);
        }
        const Metric* heads = run.metric("population.end");
        link({population_, ColonyTab::tr("Population"),
              ColonyTab::tr("%1 at the end").arg(qt(shownText(heads->value, Unit::Number)))},
             study.colony()->population.needs, false);
        weigh(run);
    }

    [[nodiscard]] FlowGraph graph() && { return std::move(graph_); }

private:
    int add(FlowGraph::Node node) {
        const auto [place, isNew] = places_.emplace(node.record.str(), static_cast<int>(graph_.nodes.size()));
        if (isNew) {
            node.tip = (node.name + '\n' + node.detail + '\n' + node.tip).trimmed();
            graph_.nodes.push_back(std::move(node));
        }
        return place->second;
    }

    QString supplyOf(const std::string& id) {
        if (timeShort_[id] > 0) {
            return ColonyTab::tr("short %1").arg(roughPercent(timeShort_[id]));
        }
        if (timeAwaited_[id] > 0) {
            return ColonyTab::tr("awaited %1").arg(roughPercent(timeAwaited_[id]));
        }
        return turnovers_[id] > 0 ? ColonyTab::tr("never short") : ColonyTab::tr("none made");
    }

    int addResource(const std::string& id) {
        const QColor color = resourceColor(content_, id);
        return add({{"resources", id},
                    labelAt(session_, {"resources", id}),
                    supplyOf(id),
                    {},
                    color.isValid() ? color : accentColor()});
    }

    FlowGraph::Edge& edge(int party, int resource, bool produced) {
        const FlowLink ends = produced ? FlowLink{party, resource} : FlowLink{resource, party};
        const auto [place, isNew] = edges_.emplace(std::pair(ends.from, ends.to), graph_.edges.size());
        if (isNew) {
            graph_.edges.push_back({ends, 0, graph_.nodes[ends.from].name + " → " + graph_.nodes[ends.to].name});
        }
        return graph_.edges[place->second];
    }

    void link(const FlowGraph::Node& party, const colony::Amounts& amounts, bool produced) {
        for (const auto resource : std::views::keys(amounts)) {
            const int node = add(party);
            edge(node, addResource(content_.resources[resource].id), produced);
        }
    }

    /// Amounts of two resources cannot be compared, so a link weighs its share of its own resource's turnover.
    void weigh(const Result& run) {

        for (const ResultRow& row : rowsOf(&run, "ledger")) {
            const std::string kind = row.text("kind");
            const auto party =
                places_.find((kind == "population" ? population_ : Path{"facilities", row.text("id")}).str());
            if ((kind == "facility" || kind == "population") && party != places_.end() &&
                row.text("direction") != "wasted") {
                const std::string resource = row.text("resource");
                FlowGraph::Edge& found =
                    edge(party->second, addResource(resource), row.text("direction") == "produced");
                found.weight = row.number("amount") / std::max(turnovers_[resource], row.number("amount"));
                found.tip += '\n' + ColonyTab::tr("%1 in the whole run").arg(qt(roundedText(row.number("amount"))));
            }
        }
    }

    const PackSession& session_;
    const colony::Content& content_;
    Path population_;
    IdMap<double> timeShort_;
    IdMap<double> timeAwaited_;
    IdMap<double> turnovers_;
    IdMap<int> places_;
    std::map<std::pair<int, int>, std::size_t> edges_;
    FlowGraph graph_;
};

class FlowsTab : public ColonyTab {
public:
    FlowsTab(const ColonyStudy& study, std::function<void(const Path&)> select)
        : ColonyTab(study), steady_(study.session), diagram_(new FlowDiagram), focus_(new QComboBox),
          caption_(plainLabel()) {
        diagram_->setAccessibleName(tr("Flow diagram"));
        diagram_->onClick = std::move(select);
        diagram_->onDoubleClick = [this](const Path& record) { focusOn(qt(record.str())); };
        focus_->setObjectName("around");
        focus_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        focus_->setMinimumContentsLength(24);
        makeSearchable(*focus_);
        caption_->setObjectName("bottleneck");
        auto* top = new QHBoxLayout;
        addLabelled(*top, tr("Around"), focus_);
        top->addWidget(plainLabel(tr("Double-click a box for its neighbours. Drag pans; Ctrl+wheel zooms."), true), 1);
        auto* page = new QVBoxLayout(this);
        page->addLayout(top);
        page->addWidget(diagram_, 1);
        page->addWidget(caption_);
        connect(focus_, &QComboBox::activated, this, [this] { focusOn(focus_->currentData().toString()); });
        connect(&steady_, &AnalysisRunner::finished, this, [this] { rebuild(); });
    }

protected:
    void refresh() override {
        if (std::exchange(colony_, study().id) != study().id) {
            chosen_.reset();
        }
        if (study().replayed.result() == nullptr) {
            steady_.clear();
        } else if (!study().replayed.isBusy()) {
            steady_.run("flows", {{"colony", study().id}});
        }
    }

private:
    void focusOn(const QString& record) {
        chosen_ = record;
        draw();
    }

    void mark(const std::string& resource, const QString& text) {
        const auto node = std::ranges::find(whole_.nodes, Path{"resources", resource}, &FlowGraph::Node::record);
        if (node != whole_.nodes.end()) {
            node->mark = text;
        }
    }

    /// The bottleneck is that of `flows`, or else what was most wanted in the run.
    void markShortages(const Result& run) {
        const Result* steady = steady_.result();
        const auto* onPaper =
            steady != nullptr ? std::get_if<std::string>(&steady->metric("bottleneck")->value) : nullptr;
        QStringList sentences{steady != nullptr ? tr("At the start: %1").arg(shown(steady->findings.front()))
                                                : steady_.failure()};
        const std::string wanted = mostWanted(run);
        if (!wanted.empty()) {
            mark(wanted, onPaper != nullptr ? tr("Most wanted") : tr("Bottleneck"));
            sentences
                << tr("In this run, the most wanted was %1.").arg(labelAt(study().session, {"resources", wanted}));
        }
        if (onPaper != nullptr) {
            mark(*onPaper, tr("Bottleneck"));
        }
        trouble_ = {"resources", wanted.empty() && onPaper != nullptr ? *onPaper : wanted};
        caption_->setText(sentences.join(' '));
    }

    void rebuild() {
        const Result* run = study().replayed.result();
        whole_ = {};
        caption_->clear();
        if (run != nullptr && study().colony() != nullptr) {
            whole_ = FlowGraphMaker(study(), *run).graph();
            markShortages(*run);
        }
        focus_->clear();
        for (const FlowGraph::Node& node : whole_.nodes) {
            focus_->addItem(node.record[0] == "facilities" ? tr("%1 (facility)").arg(node.name) : node.name,
                            qt(node.record.str()));
        }
        focus_->model()->sort(0);
        focus_->insertItem(0, tr("Everything"), QString());
        draw();
    }

    void draw() {
        constexpr std::size_t mostToRead = 60;
        // A graph too large to read opens around its trouble.
        const auto centre = std::ranges::find_if(whole_.nodes, [&](const FlowGraph::Node& node) {
            return chosen_ ? qt(node.record.str()) == *chosen_
                           : node.record == trouble_ && whole_.nodes.size() > mostToRead;
        });
        const bool all = centre == whole_.nodes.end();
        focus_->setCurrentIndex(all ? 0 : focus_->findData(qt(centre->record.str())));
        diagram_->setGraph(all ? whole_ : whole_.around(static_cast<int>(centre - whole_.nodes.begin())));
    }

    AnalysisRunner steady_;
    FlowDiagram* diagram_;
    QComboBox* focus_;
    QLabel* caption_;
    FlowGraph whole_;
    Path trouble_;
    std::string colony_;
    /// The path of the node that the user chose to look around; empty for everything.
    std::optional<QString> chosen_;
};

} // namespace

ColonyTab* newFlowsTab(const ColonyStudy& study, std::function<void(const Path&)> select) {
    return new FlowsTab(study, std::move(select));
}

} // namespace steelyard::widgets
