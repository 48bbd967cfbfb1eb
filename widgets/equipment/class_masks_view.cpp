#include "widgets/equipment/class_masks_view.h"

#include "widgets/session/record_edits.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace steelyard::widgets {
namespace {

using equipment::CharacterClass;

class ClassMasksModel : public PathModel {
public:
    using PathModel::PathModel;

    std::vector<std::string> sections{"bases", "affixes"};

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        std::vector<Heading> all{{ClassMasksView::tr("Kind")}};
        for (const CharacterClass* known : classesByBit()) {
            all.push_back({qt(known->label()) + '\n' + hex(std::uint64_t{1} << known->bit),
                           ClassMasksView::tr("%1 has bit %2").arg(qt(known->id), QString::number(known->bit))});
        }
        all.push_back({ClassMasksView::tr("Class mask in hex"), ClassMasksView::tr("The bits of the ticked classes")});
        return all;
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<Row> all;
        for (const std::string& section : classesByBit().empty() ? std::vector<std::string>{} : sections) {
            std::ranges::move(recordRows(section), std::back_inserter(all));
        }
        return all;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const auto classes = classesByBit();
        const Value& now = session().pack()->root();
        if (column == 0) {
            return {.text = row[0] == "bases" ? ClassMasksView::tr("Base") : ClassMasksView::tr("Affix"),
                    .muted = true};
        }
        if (column <= std::ssize(classes)) {
            const CharacterClass& known = *classes[column - 1];
            return {.checked = allows(now, row, known),
                    .muted = allowsAll(now, row),
                    .unsaved = allows(now, row, known) != allows(session().savedPack()->root(), row, known)};
        }
        std::uint64_t mask = 0;
        for (const CharacterClass* known : classes) {
            mask |= allows(now, row, *known) ? std::uint64_t{1} << known->bit : 0;
        }
        Cell total{.text = hex(mask), .muted = allowsAll(now, row)};
        if (total.muted) {
            total.text = ClassMasksView::tr("%1 (all)").arg(total.text);
            total.tip = ClassMasksView::tr("It names no classes, so it allows all, and any that are added later");
        }
        markState(total, session(), row / "classes");
        return total;
    }

    bool check(const Path& row, int column, bool checked) override {
        const auto classes = classesByBit();
        const CharacterClass* toggled = classes[column - 1];
        const Value& now = session().pack()->root();
        std::string others;
        for (const CharacterClass* known : classes) {
            if (known != toggled && allows(now, row, *known)) {
                others += (others.empty() ? "" : ", ") + yamlOfText(known->id);
            }
        }
        if (!checked && others.empty()) {
            Q_EMIT session().refused(
                ClassMasksView::tr("%1 needs at least one class. Tick another first.").arg(qt(row.back())));
            return false;
        }
        return allowsAll(now, row) ? session().setValue(row / "classes", "[" + others + "]")
                                   : setMembership(session(), row / "classes", toggled->id, checked);
    }

private:
    [[nodiscard]] std::vector<const CharacterClass*> classesByBit() const {
        std::vector<const CharacterClass*> classes;
        for (const CharacterClass& known : session().content().equipment.classes) {
            // One whose bit is missing or wrong is in the problems list.
            if (known.bit >= 0) {
                classes.push_back(&known);
            }
        }
        std::ranges::stable_sort(classes, {}, &CharacterClass::bit);
        return classes;
    }

    /// As many digits as the highest bit needs, and at least two.
    [[nodiscard]] QString hex(std::uint64_t mask) const {
        return "0x" +
               QString::number(mask, 16).toUpper().rightJustified(std::max(2, classesByBit().back()->bit / 4 + 1), '0');
    }

    static bool allowsAll(const Value& root, const Path& record) {
        const Value* listed = root.find(record / "classes");
        return listed == nullptr || listed->children.empty();
    }

    static bool allows(const Value& root, const Path& record, const CharacterClass& known) {
        return allowsAll(root, record) || lists(root, record / "classes", known.id);
    }
};

} // namespace

ClassMasksView::ClassMasksView(PackSession& session)
    : MatrixView(session, tr("Class masks"), tr("An affix rolls on a base when they share a class"),
                 std::make_unique<ClassMasksModel>(session)) {
    auto* kinds = new QComboBox;
    kinds->addItems({tr("Bases and affixes"), tr("Bases"), tr("Affixes")});
    ignoreStrayWheel(*kinds);
    connect(kinds, &QComboBox::currentIndexChanged, this, [this](int index) {
        const std::vector<std::vector<std::string>> sections{{"bases", "affixes"}, {"bases"}, {"affixes"}};
        static_cast<ClassMasksModel&>(model()).sections = sections[index];
        refresh();
    });
    addLabelled(controls(), tr("Show"), kinds);
    addNewRecordButton(tr("New Class…"), "classes");
    controls().addStretch();
    controls().addWidget(filterBox(model(), tr("Find a base or an affix")));
}

void ClassMasksView::refresh() {
    MatrixView::refresh();
    const bool none = session().content().equipment.classes.empty();
    notice().say(none ? tr("This pack has no classes, so anyone can wear anything. Press New Class to add one.")
                      : QString());
}

} // namespace steelyard::widgets
