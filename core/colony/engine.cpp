#include "core/colony/engine.h"

#include <bit>
#include <utility>

namespace steelyard::colony {

Engine::Engine(const Model& model, std::uint64_t seed, std::int64_t firstRun, int runs, const Ticker& ticker)
    : model_(model), lanes_(runs == 1 ? 1 : manyLanes), play_(runs == 1 ? ticker.one : ticker.many), decider_(model) {
    // Spare lanes stay all 0: colonies with nothing and nobody.
    state_.rows.resize(model.rows * lanes_);
    state_.agendas.resize(runs);
    state_.wakes.resize(runs);
    for (int run = 0; run < runs; ++run) {
        lane(run).begin();
        decider_.begin(lane(run), seed, firstRun + run);
    }
    for (const Ref<Resource> resource : model.resources) {
        shelve(resource);
    }
    listStations();
}

void Engine::shelve(Ref<Resource> resource) {
    const auto place = std::ranges::lower_bound(state_.shelves, rowOf(resource), {}, &Shelf::row);
    if (place == state_.shelves.end() || place->row != rowOf(resource)) {
        state_.shelves.insert(place, {rowOf(resource), model_.depots[resource.index].keep});
    }
}

void Engine::listStations() {
    state_.stations.clear();
    for (const Station& station : model_.stations) {
        const std::span copies(&state_.rows[(station.row + Station::Copies) * lanes_], lanes_);
        if ((station.hasRecipe() || station.workers > 0) && std::ranges::max(copies) > 0) {
            state_.stations.push_back(&station);
        }
    }
}

Tick Engine::decide() {
    // Which runs are due is a matter of chance, so it is found without a branch for each.
    static_assert(manyLanes <= 64);
    std::uint64_t due = 0;
    Tick next = never;
    for (std::size_t run = 0; run < state_.wakes.size(); ++run) {
        const bool isDue = state_.wakes[run] <= state_.done + 1;
        due |= static_cast<std::uint64_t>(isDue) << run;
        next = std::min(next, state_.wakes[run] + static_cast<Tick>(isDue) * never);
    }
    bool watching = false;
    for (int run = 0; state_.watching && run < std::ssize(state_.agendas); ++run) {
        for (const Watch& watch : state_.agendas[run].watches) {
            const double value = at(watch.row, run);
            due |= static_cast<std::uint64_t>(value < watch.least || value > watch.most) << run;
            watching = true;
        }
    }
    bool opened = false;
    for (; due != 0; due &= due - 1) {
        const int run = std::countr_zero(due);
        state_.wakes[run] = decider_.decide(lane(run), lanes_ == 1 ? &state_.journal : nullptr);
        next = std::min(next, state_.wakes[run]);
        watching = watching || !state_.agendas[run].watches.empty();
        opened = std::exchange(state_.agendas[run].opened, false) || opened;
    }
    if (opened) {
        listStations();
    }
    state_.watching = watching;
    return watching ? state_.done + 2 : next;
}

void Engine::advanceTo(Tick last) {
    while (state_.done < last) {
        const Tick until = std::min(last, decide() - 1);
        play_({model_, state_.rows.data(), state_.stations, state_.shelves, state_.done + 1, until});
        state_.done = until;
    }
}

std::vector<double> Engine::column(int run) const {
    std::vector<double> rows(model_.rows);
    for (Row row = 0; row < model_.rows; ++row) {
        rows[row] = at(row, run);
    }
    Agenda agenda{.on = state_.agendas[run].on, .wait = state_.agendas[run].wait};
    const Lane copy(model_, rows.data(), 1, agenda, state_.done);
    copy.endWait();
    for (const Station& station : model_.stations) {
        copy.closeBooks(station);
    }
    return rows;
}

} // namespace steelyard::colony
