#include "widgets/colony/categories_view.h"

#include "widgets/colony/drag_tree.h"
#include "widgets/models/range_editor.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace steelyard::widgets {
namespace {

constexpr std::array fieldColumns{"", "color", "category", "importance", "start", "max", "scarcity"};

class CategoriesModel : public PathModel {
public:
    using PathModel::PathModel;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        std::vector<Heading> all{{CategoriesView::tr("Category, resource")}};
        for (const char* key : std::span(fieldColumns).subspan(1)) {
            const Field* field = fieldOf("resources", key);
            all.push_back({heading(key), shown((field != nullptr ? field : fieldOf("resource_categories", key))->help),
                           all.size() > 2});
        }
        return all;
    }

    /// The last top row, which is the section itself, holds the resources that have no category.
    [[nodiscard]] std::vector<Row> rows() const override {
        const colony::Content& content = session().content().colony;
        std::vector<Row> categories;
        for (const colony::Category& category : content.categories) {
            categories.push_back({{"resource_categories", category.id}});
        }
        categories.push_back({{"resource_categories"}});
        for (Row& row : recordRows("resources")) {
            const auto category = categoryOf(row.path);
            (category ? categories[category.index] : categories.back()).children.push_back(std::move(row));
        }
        return categories;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const colony::Content& content = session().content().colony;
        if (row.size() == 1) {
            return column == 0 ? Cell{.text = CategoriesView::tr("No category"), .muted = true, .bold = true} : Cell{};
        }
        const auto category = categoryOf(row);
        if (column == 0) {
            Cell name = recordCell(session(), row);
            name.bold = row[0] != "resources";
            const QColor color(category ? qt(content.categories[category].color) : QString());
            name.swatch = color.isValid() && !name.bold ? withAlpha(color, 0.4F) : color;
            return name;
        }
        const std::string key = fieldColumns[column];
        if (fieldOf(row[0], key) == nullptr) {
            return {};
        }
        Cell value = valueCell(session(), row / key);
        if (key == "importance" && value.muted) {
            value.number = (category ? content.categories[category] : colony::Category{}).importance;
            value.text = QString::number(*value.number);
        }
        return value;
    }

private:
    static const Field* fieldOf(std::string_view section, std::string_view key) {
        return packSchema().field(section)->type.element->field(key);
    }

    [[nodiscard]] Ref<colony::Category> categoryOf(const Path& row) const {
        const colony::Content& content = session().content().colony;
        if (row[0] != "resources") {
            return content.categories.find(row[1]);
        }
        const auto resource = content.resources.find(row[1]);
        return resource ? content.resources[resource].category : Ref<colony::Category>{};
    }
};

} // namespace

CategoriesView::CategoriesView(PackSession& session)
    : View(session, tr("Resource categories"), tr("Drag a resource to another category")),
      model_(std::make_unique<CategoriesModel>(session)), tree_(new DragTree) {
    addNewRecordButton(tr("New Category…"), "resource_categories");
    addNewRecordButton(tr("New Resource…"), "resources");
    QPushButton* color = addButton(tr("Choose Color…"), [this] { chooseColor(); });
    color->setEnabled(false);
    controls().addStretch();
    controls().addWidget(filterBox(*model_, tr("Find a resource")));
    body().addWidget(tree_);

    present(*tree_, *model_);
    tree_->setAccessibleName(windowTitle());
    new RangeEditor(*tree_, *model_);
    model_->refresh();
    tree_->expandAll();
    tree_->header()->setStretchLastSection(false);
    for (int column = 0; const int letters : {34, 16, 18, 15, 12, 12, 12}) {
        tree_->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    }
    followCursor(*tree_, *model_);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, color,
            [this, color](const QModelIndex& index) {
                color->setEnabled(model_->pathAt(index.parent().isValid() ? index.parent() : index).size() == 2);
            });
    connect(model_.get(), &PathModel::rowsInserted, tree_, &QTreeView::expandAll);
    connect(tree_, &DragTree::dropped, this, &CategoriesView::moveResources);
}

void CategoriesView::reveal(const Path& path) {
    tree_->setCurrentIndex(model_->indexOf(path.first(2)));
}

void CategoriesView::refresh() {
    model_->refresh();
    const bool none = session().content().colony.resources.empty();
    notice().say(none ? tr("There are no resources yet. Press New Resource to make one.") : QString());
}

void CategoriesView::moveResources(const QModelIndexList& resources, const QModelIndex& category) {
    const Path target = model_->pathAt(category);
    std::vector<Path> moved;
    for (const QModelIndex& resource : resources) {
        if (resource.parent() != category) {
            moved.push_back(model_->pathAt(resource));
        }
    }
    if (moved.empty()) {
        return;
    }
    session().edit(tr("Move to %1").arg(category.data().toString()), [&](Draft& draft) {
        for (const Path& resource : moved) {
            if (target.size() == 2) {
                draft.set(resource / "category", yamlOfText(target.back()));
            } else {
                draft.remove(resource / "category");
            }
        }
    });
    reveal(moved.front());
}

void CategoriesView::chooseColor() {
    const QModelIndex current = tree_->currentIndex();
    const Path category = model_->pathAt(current.parent().isValid() ? current.parent() : current);
    if (category.size() == 2) {
        const QColor color =
            QColorDialog::getColor(valueCell(session(), category / "color").swatch, this, tr("Choose Color"));
        if (color.isValid()) {
            session().setValue(category / "color", color.name().toStdString());
        }
    }
}

} // namespace steelyard::widgets
