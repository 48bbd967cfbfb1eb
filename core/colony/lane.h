#pragma once

// One run, as plain code sees it: the rare changes that fall between the stretches of arithmetic.

#include "core/colony/model.h"
#include "core/support/random.h"

namespace steelyard::colony {

struct EventClock {
    Random random;
    Tick nextStart = never;
    /// The first tick in which it is no longer active.
    Tick end = 0;
    /// For an event with `when`: whether that held at the last look, and whether it may start again.
    bool held = false;
    bool spent = false;
};

/// Copies being built, or a mission under way.
struct Arrival {
    int station = -1;
    double copies = 0;
    Ref<Mission> mission;
};

/// A run has nothing new to decide while this row stays within these bounds.
struct Watch {
    Row row = 0;
    double least = 0;
    double most = 0;
};

/// The items of a cost that the plan could not pay when it last tried.
struct Wait {
    std::vector<Transfer> lacking;
    Tick since = 0;
};

/// What a run remembers outside its rows.
struct Agenda {
    /// For each switch.
    std::vector<std::uint8_t> on;
    std::vector<EventClock> clocks;
    std::multimap<Tick, Arrival> arrivals;
    std::vector<Watch> watches;
    Wait wait;
    /// Heads on missions, in millionths.
    double away = 0;
    std::size_t step = 0;
    int copiesPaid = 0;
    Tick nextReview = 0;
    /// Set when a station gets its first copy.
    bool opened = false;
};

class Lane {
public:
    /// `rows` points at this lane's number in the first row. `done` ticks have been played.
    Lane(const Model& model, double* rows, int lanes, Agenda& agenda, Tick done)
        : model_(model), rows_(rows), lanes_(lanes), agenda_(agenda), done_(done) {}

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] Agenda& agenda() const { return agenda_; }
    /// The tick that is about to be played.
    [[nodiscard]] Tick now() const { return done_ + 1; }
    double& operator[](Row row) const { return rows_[row * lanes_]; }
    [[nodiscard]] double heads() const { return std::floor((*this)[ColonyRow::Population] / million); }
    [[nodiscard]] bool owns(const std::vector<Ref<Tech>>& techs) const;

    /// Fills rows that are all 0 with the start of the colony.
    void begin() const;
    void turn(SwitchIndex index, bool on) const;
    void addCopies(const Station& station, double count) const;
    /// Heads leave on a mission, or come back if negative.
    void sendAway(double heads) const;
    void updateCap(Ref<Resource> resource) const;

    /// Gives the amount, or takes what there is of a negative one.
    void grant(const Transfer& transfer) const;
    /// Takes the whole cost times `scale`, or nothing.
    [[nodiscard]] bool pay(const std::vector<Transfer>& cost, double scale = 1) const;
    /// Watches for the first item of a cost that is not in stock.
    void await(const std::vector<Transfer>& cost, double scale = 1) const;
    /// Books the time since then to that item, and to the others that lacked then and still do.
    void endWait() const;
    /// Watches for any change in the number of heads.
    void watchHeads() const;
    /// What the cost of the next copy is multiplied by.
    [[nodiscard]] double priceScale(const Station& station) const;
    /// Pays for a copy and starts on it, if the whole cost is in stock.
    [[nodiscard]] bool build(const Station& station) const;

    /// Books the batches run since the last time. The tick only counts them, as their amounts seldom change.
    void settle(const Station& station) const;
    /// For the last look at a run: books a batch that is still waiting, whose work was kept and not lost, as missed.
    void closeBooks(const Station& station) const;
    /// What the account would hold if the books were settled now.
    [[nodiscard]] double balanceOf(const Account& account) const;

private:
    [[nodiscard]] double product(const std::vector<Factor>& factors) const;
    [[nodiscard]] const Transfer* firstLacking(const std::vector<Transfer>& cost, double scale) const;
    void updateFlow(const Flow& flow, double each) const;
    void updateStation(const Station& station) const;
    void updateNeeds() const;

    const Model& model_;
    double* rows_;
    int lanes_;
    Agenda& agenda_;
    Tick done_;
};

/// One item of a cost, times `scale`.
inline double priceOf(const Transfer& item, double scale) {
    return item.amount == 0 || scale == 1 ? item.amount : nearest(item.amount * scale);
}

} // namespace steelyard::colony
