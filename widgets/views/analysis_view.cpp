#include "widgets/views/analysis_view.h"

#include "core/support/numbers.h"
#include "widgets/text.h"
#include "widgets/views/result_pane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace steelyard::widgets {

AnalysisView::AnalysisView(PackSession& session, const Analysis& analysis)
    : View(session, heading(analysis.name), shown(analysis.summary)), analysis_(analysis), runner_(session, this) {
    constexpr int perRow = 4;
    auto* grid = new QGridLayout;
    controls().addLayout(grid);
    for (const OptionSpec& spec : analysis.options) {
        // Files are for the command line: a panel reruns at every edit, and would write one each time.
        if (spec.kind == OptionSpec::Kind::File) {
            continue;
        }
        const auto place = static_cast<int>(form_.size());
        QWidget* control = form_.emplace_back(&spec, controlFor(spec)).second;
        control->setObjectName(qt(spec.name));
        // The heading of the key `within` is that of an expectation's tolerance.
        const QString caption = spec.name == "within" ? tr("Within hours") : heading(spec.name);
        control->setAccessibleName(caption);
        control->setToolTip(plainTip(shown(spec.help)));
        grid->addWidget(new QLabel(caption), place / perRow, 2 * (place % perRow), Qt::AlignRight);
        grid->addWidget(control, place / perRow, 2 * (place % perRow) + 1);
        grid->setColumnStretch(2 * (place % perRow) + 1, 1);
    }
    body().addWidget(new ResultPane(runner_));
}

QWidget* AnalysisView::controlFor(const OptionSpec& spec) {
    // A value such as `AFFIX:TIER` is more than an ID, so it is typed.
    const std::string section = spec.mentions.find(':') == std::string::npos ? sectionOf(spec) : "";
    // The example shows which options a first question needs.
    const std::vector<std::string> example = split(analysis_.example, ' ');
    const auto uses = static_cast<std::size_t>(std::ranges::count(example, "--" + spec.name));
    if (spec.kind == OptionSpec::Kind::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, &AnalysisView::refresh);
        return box;
    }
    if (!section.empty() && !spec.repeats) {
        auto* picker = new RecordPicker(session(), section, tr("(not given)"));
        // The first rarity is usually the one with no affixes, which would show nothing.
        if (uses > 0 && section != "rarities") {
            picker->chooseFirstWritten();
        }
        connect(picker, &RecordPicker::chosen, this, &AnalysisView::refresh);
        return picker;
    }
    auto* line = new QLineEdit;
    line->setPlaceholderText(qt(spec.fallback.empty() ? spec.placeholder + (spec.repeats ? " …" : "") : spec.fallback));
    if (const Value* records = section.empty() ? nullptr : session().find({section})) {
        QStringList ids;
        std::ranges::transform(records->childSteps() | std::views::take(uses), std::back_inserter(ids), qt);
        line->setText(ids.join(' '));
    }
    connect(line, &QLineEdit::textChanged, this, &AnalysisView::refresh);
    return line;
}

Options AnalysisView::options() const {
    Options given;
    for (const auto& [spec, control] : form_) {
        QStringList values;
        if (const auto* box = qobject_cast<QCheckBox*>(control)) {
            values << (box->isChecked() ? "true" : "");
        } else if (const auto* picker = qobject_cast<RecordPicker*>(control)) {
            values << qt(picker->chosenId());
        } else {
            const QString text = static_cast<QLineEdit*>(control)->text().simplified();
            values = spec->repeats ? QString(text).replace(',', ' ').split(' ') : QStringList{text};
        }
        values.removeAll("");
        for (const QString& value : values) {
            given.add(spec->name, value.toStdString());
        }
    }
    return given;
}

void AnalysisView::ask(const Options& given, const QString& caveat) {
    for (const auto& [spec, control] : form_) {
        const QSignalBlocker quiet(control);
        QStringList values;
        std::ranges::transform(given.all(spec->name), std::back_inserter(values), qt);
        const std::string first = values.value(0).toStdString();
        if (auto* box = qobject_cast<QCheckBox*>(control)) {
            box->setChecked(parseFlag(first).value_or(false));
        } else if (auto* picker = qobject_cast<RecordPicker*>(control)) {
            picker->setCurrentIndex(0);
            picker->choose(first);
        } else {
            static_cast<QLineEdit*>(control)->setText(values.join(' '));
        }
    }
    caveat_ = {options(), caveat};
    refresh();
}

QStringList AnalysisView::lackingSections() const {
    QStringList lacking;
    const std::vector<std::string> example = split(analysis_.example, ' ');
    for (const auto& [spec, control] : form_) {
        const std::string section = sectionOf(*spec);
        const bool isSubject = spec == form_.front().first || std::ranges::count(example, "--" + spec->name) > 0;
        if (isSubject && !section.empty() && spec->mentions == '{' + section + '}') {
            const Value* records = session().find({section});
            if (records == nullptr || records->children.empty()) {
                lacking << heading(section);
            }
        }
    }
    lacking.removeDuplicates();
    return lacking;
}

void AnalysisView::refresh() {
    for (RecordPicker* picker : findChildren<RecordPicker*>()) {
        picker->refresh();
    }
    if (const QStringList lacking = lackingSections(); !lacking.isEmpty()) {
        notice().say(tr("This pack has nothing to ask about yet. First add a record to these tables, at the left: %1.")
                         .arg(lacking.join(", ")));
    } else {
        notice().say(options() == caveat_.first ? caveat_.second : QString());
    }
    runner_.run(analysis_.name, options());
}

} // namespace steelyard::widgets
