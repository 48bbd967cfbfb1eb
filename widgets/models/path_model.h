#pragma once

#include "widgets/models/cell_edits.h"
#include "widgets/session/pack_session.h"

#include <QAbstractItemModel>

namespace steelyard::widgets {

/// The base of the editor's tables and trees. Each row is known by a path, so refresh() can keep the rows that
/// stay, and with them the selection, the open branches and the scroll position.
class PathModel : public QAbstractItemModel {
    Q_OBJECT

public:
    struct Row {
        Path path;
        std::vector<Row> children;
    };

    struct Heading {
        QString text;
        QString tip;
        /// It stands over numbers.
        bool atRight = false;

        bool operator==(const Heading&) const = default;
    };

    explicit PathModel(PackSession& session);
    ~PathModel() override;

    /// Catches up with the pack.
    void refresh();
    /// Catches up with a change that leaves the rows as they are.
    void refreshCells();
    /// Rows whose path or name lacks any word of this are left out, by the models that ask matchesFilter.
    void setFilter(const QString& words);
    /// Orders the rows once, so that none runs away from an edit. A column below 0 gives their own order back.
    void sort(int column, Qt::SortOrder order) override;

    /// Makes edits as one undo step. A `checked` step is refused whole if it would leave an error in one of them.
    virtual bool apply(const QString& title, std::vector<CellEdit> edits, bool checked);

    [[nodiscard]] PackSession& session() const { return session_; }
    [[nodiscard]] Path pathAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Path& path, int column = 0) const;
    [[nodiscard]] const Cell& cellAt(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    struct SortKey {
        std::optional<double> number;
        QString text;
    };

    [[nodiscard]] virtual std::vector<Heading> headings() const = 0;
    [[nodiscard]] virtual std::vector<Row> rows() const = 0;
    /// The pack may have changed since rows() was called, so the path may name nothing.
    [[nodiscard]] virtual Cell cell(const Path& row, int column) const = 0;
    /// What a table shows at the left of a row, where it stays in sight.
    [[nodiscard]] virtual Cell rowHeading(const Path& row) const { return recordCell(session_, row); }
    // By default, both set the value at the cell's path.
    virtual bool type(const Path& row, int column, const QString& typed);
    virtual bool check(const Path& row, int column, bool checked);

    [[nodiscard]] virtual SortKey sortKey(const Path& row, int column) const;
    /// Called before the refresh that a new filter brings.
    virtual void takeFilter(const QStringList& /*words*/) {}

    [[nodiscard]] bool matchesFilter(const Path& record) const;
    /// The records of a section that match the filter, by ID.
    [[nodiscard]] std::vector<Row> recordRows(const std::string& section) const;

private:
    struct Item;
    [[nodiscard]] Item& itemAt(const QModelIndex& index) const;
    void merge(Item& item, const QModelIndex& place, const std::vector<Row>& wanted);
    [[nodiscard]] std::vector<Row> sortedRows() const;
    void rank(const std::vector<Row>& siblings, int depth);
    /// False if their number has changed, which resets the model.
    bool takeHeadings();
    void repaintCells();

    PackSession& session_;
    std::unique_ptr<Item> root_;
    std::vector<Heading> headings_;
    QStringList filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    /// Each row's place among its siblings at the last sort, by its path.
    std::unordered_map<std::string, std::size_t> places_;
};

} // namespace steelyard::widgets
