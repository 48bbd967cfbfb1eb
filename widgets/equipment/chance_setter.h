#pragma once

#include "core/equipment/eligibility.h"
#include "widgets/models/cell_edits.h"
#include "widgets/session/pack_session.h"

namespace steelyard::widgets {

/// The value that holds an affix's or a tier's weight on a base with these tags. `list` is null if it has none.
Path weightPath(const Path& row, const equipment::Weight* list, const std::vector<std::string>& tags);

/// Turns typed chances into weights, and keeps locked chances where they are, off the UI thread. What was typed and
/// what follows from it are one undo step.
class ChanceSetter {
public:
    explicit ChanceSetter(PackSession& session) : session_(session) {}

    /// What stands for an affix's or a tier's chance in an edit. No pack has such a value.
    static Path chancePath(const Path& row) { return row / "chance"; }

    /// Locks are of one item, and go when it changes.
    void setItem(const std::string& base, const std::string& rarity, int level);
    /// No chance unlocks.
    void lock(const Path& row, std::optional<double> chance);
    [[nodiscard]] bool isLocked(const Path& row) const { return locks_.contains(row.str()); }
    /// After an undo or an edit elsewhere, a lock holds the chance as it then is.
    void followChances(const std::function<std::optional<double>(const Path&)>& chanceOf);

    [[nodiscard]] bool isNeededFor(const std::vector<CellEdit>& edits) const;
    /// Says whether the work has begun. If it fails, the session says why.
    bool apply(const QString& title, std::vector<CellEdit> edits);

private:
    struct Request {
        std::string base;
        std::string rarity;
        int level = 1;
        std::vector<CellEdit> weights;
        /// By the path of the row, as the locks are.
        IdMap<double> chances;
    };

    static Sources solved(const Pack& pack, const Request& request, const IdMap<double>& locks,
                          const std::stop_token& stop);
    void start(const QString& title);

    PackSession& session_;
    /// All that has been typed and is not made yet.
    Request pending_;
    IdMap<double> locks_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
