#include "core/equipment/race.h"

#include "core/equipment/tangle.h"

#include <array>

namespace steelyard::equipment {
namespace {

/// What an exponential or a running integral counts as, for each moment.
constexpr std::int64_t costlyStep = 16;

/// `sum += addend`, in pieces of a fixed length, which the compiler turns into vector instructions.
template <class Addend>
void addTo(Curve& sum, const Addend& addend) {
    constexpr std::size_t width = 4;
    std::size_t at = 0;
    for (std::array<double, width> piece{}; at + width <= sum.size(); at += width) {
        for (std::size_t k = 0; k < width; ++k) {
            piece[k] = sum[at + k] + addend[at + k];
        }
        std::ranges::copy(piece, &sum[at]);
    }
    for (; at < sum.size(); ++at) {
        sum[at] += addend[at];
    }
}

StageCurves& curvesAt(Course& course, DrawStage stage, const Track& track) {
    const auto [place, isNew] = course.try_emplace(stage);
    if (isNew) {
        track.budget.spend(2 * track.grid.size());
        place->second = {track.grid.constant(0), track.grid.constant(0)};
    }
    return place->second;
}

class ClockRunner : public Runner {
public:
    ClockRunner(const Track& track, std::vector<int> choices) : track_(track), choices_(std::move(choices)) {
        track.budget.spend(costlyStep * track.grid.size());
        for (const int choice : choices_) {
            rate_ += track.pool.choices[choice].weight;
        }
        waiting_ = track.grid.decay(rate_);
    }

    [[nodiscard]] Course course(std::span<const Watch> watches) const override {
        std::map<std::uint64_t, double> rates;
        for (const int choice : choices_) {
            if (watches[choice].kept > 0) {
                rates[watches[choice].marks] += track_.pool.choices[choice].weight * watches[choice].kept;
            }
        }
        Course course;
        curvesAt(course, {}, track_).at = waiting_;
        for (const auto& [marks, rate] : rates) {
            course[{1, marks}] = {(1.0 - waiting_) * (rate / rate_), waiting_ * rate};
        }
        return course;
    }

    void addChances(std::span<const Curve> room, std::vector<double>& chances) const override {
        const double time = track_.grid.integral(waiting_ * room[0]);
        for (const int choice : choices_) {
            chances[choice] += track_.pool.choices[choice].weight * time;
        }
    }

private:
    const Track& track_;
    std::vector<int> choices_;
    double rate_ = 0;
    Curve waiting_;
};

class FieldRunner : public Runner {
public:
    FieldRunner(const Track& track, std::vector<Entrant> entrants, int most)
        : track_(track), entrants_(std::move(entrants)), most_(most) {
        const std::vector<Watch> none(track.pool.choices.size());
        for (const Entrant& entrant : entrants_) {
            unwatched_.push_back(entrant.runner->course(none));
        }
    }

    [[nodiscard]] Course course(std::span<const Watch> watches) const override {
        Course total = standingStart();
        // The watched come last, as each of them multiplies the number of stages.
        std::vector<const Runner*> watched;
        for (std::size_t index = 0; index < entrants_.size(); ++index) {
            if (std::ranges::all_of(entrants_[index].choices, [&](int choice) { return watches[choice] == Watch{}; })) {
                total = together(total, unwatched_[index]);
            } else {
                watched.push_back(entrants_[index].runner.get());
            }
        }
        for (const Runner* runner : watched) {
            total = together(total, runner->course(watches));
        }
        // Once full, the field stays as it is, whatever else rings.
        for (auto& [stage, curves] : total) {
            if (stage.count == most_) {
                track_.budget.spend(costlyStep * track_.grid.size());
                curves.at = track_.grid.runningIntegral(curves.into);
            }
        }
        return total;
    }

    // An entrant's room depends on the count of those before it and of those after it. The first is built up
    // forwards and kept; the second is folded into the room on the way back.
    void addChances(std::span<const Curve> room, std::vector<double>& chances) const override {
        std::vector<Course> before{standingStart()};
        for (std::size_t index = 0; index + 1 < entrants_.size(); ++index) {
            before.push_back(together(before.back(), unwatched_[index]));
        }
        std::vector<Curve> left(room.begin(), room.begin() + most_);
        for (std::size_t index = entrants_.size(); index-- > 0;) {
            entrants_[index].runner->addChances(roomBeside(left, before[index]), chances);
            left = roomBeside(left, unwatched_[index]);
        }
    }

private:
    [[nodiscard]] Course standingStart() const { return {{{}, {track_.grid.constant(1), track_.grid.constant(0)}}}; }

    [[nodiscard]] Course together(const Course& left, const Course& right) const {
        Course both;
        for (const auto& [leftStage, one] : left) {
            for (const auto& [rightStage, other] : right) {
                const DrawStage stage{leftStage.count + rightStage.count, leftStage.marks | rightStage.marks};
                if (stage.count > most_) {
                    break;
                }
                // A course of many stages is dear in memory too.
                track_.budget.spend((both.size() > 1000 ? 30 : 2) * track_.grid.size());
                StageCurves& curves = curvesAt(both, stage, track_);
                addTo(curves.at, one.at * other.at);
                addTo(curves.into, one.into * other.at + one.at * other.into);
            }
        }
        return both;
    }

    [[nodiscard]] std::vector<Curve> roomBeside(const std::vector<Curve>& room, const Course& others) const {
        std::vector<Curve> left(most_, track_.grid.constant(0));
        for (const auto& [stage, curves] : others) {
            track_.budget.spend((most_ - stage.count) * track_.grid.size());
            for (int count = 0; count + stage.count < most_; ++count) {
                addTo(left[count], curves.at * room[count + stage.count]);
            }
        }
        return left;
    }

    const Track& track_;
    std::vector<Entrant> entrants_;
    int most_;
    std::vector<Course> unwatched_;
};

class TangleRunner : public Runner {
public:
    TangleRunner(const Track& track, const PoolPart& part) : track_(track), tangle_(track.pool, part, track.budget) {}

    [[nodiscard]] Course course(std::span<const Watch> watches) const override {
        Course course;
        run(watches, [&](const Tangle::State& state, std::uint64_t marks, const Curve& at, const Curve& into) {
            StageCurves& curves = curvesAt(course, {state.count, marks}, track_);
            curves.at += at;
            curves.into += into;
        });
        return course;
    }

    void addChances(std::span<const Curve> room, std::vector<double>& chances) const override {
        run({}, [&](const Tangle::State& state, std::uint64_t /*marks*/, const Curve& at, const Curve& /*into*/) {
            const double time = state.moves.empty() ? 0 : track_.grid.integral(at * room[state.count]);
            for (const Tangle::Move& move : state.moves) {
                chances[move.choice] += move.rate * time;
            }
        });
    }

private:
    template <class Visit>
    void run(std::span<const Watch> watches, const Visit& visit) const {
        const TimeGrid& grid = track_.grid;
        tangle_.spread(watches, grid.constant(0), grid.size() / 2,
                       [&](const Tangle::State& state, std::uint64_t marks, const Curve& into) {
                           track_.budget.spend(costlyStep * grid.size());
                           Curve at = grid.decay(state.rate);
                           if (state.count > 0) {
                               // The inflow fades at least as fast as the state empties, so their ratio is tame.
                               Curve ratio(into.size());
                               for (std::size_t moment = 0; moment < at.size() && at[moment] > 0; ++moment) {
                                   ratio[moment] = into[moment] / at[moment];
                               }
                               at *= grid.runningIntegral(ratio);
                           }
                           visit(state, marks, at, into);
                           return at;
                       });
    }

    const Track& track_;
    Tangle tangle_;
};

class TypeRunner : public Runner {
public:
    TypeRunner(const Track& track, std::unique_ptr<Draw> draw, double rate, int most)
        : track_(track), draw_(std::move(draw)), rate_(rate) {
        track.budget.spend((most + 1) * costlyStep * track.grid.size());
        Curve rung = track.grid.decay(rate);
        for (int count = 0; count <= most; ++count) {
            exactly_.push_back(rung);
            beyond_.push_back(track.grid.runningIntegral(rung * rate));
            rung *= track.grid.times() * (rate / (count + 1));
        }
    }

    [[nodiscard]] Course course(std::span<const Watch> watches) const override {
        Course course;
        for (const auto& [stage, chance] : draw_->stages(watches)) {
            StageCurves& curves = curvesAt(course, stage, track_);
            curves.at = exactly_[stage.count] * chance.reached + beyond_[stage.count] * chance.ended;
            if (stage.count > 0) {
                curves.into = exactly_[stage.count - 1] * (rate_ * chance.reached);
            }
        }
        return course;
    }

    void addChances(std::span<const Curve> room, std::vector<double>& chances) const override {
        std::vector<double> goesOn(exactly_.size() - 1);
        for (std::size_t count = 0; count < goesOn.size(); ++count) {
            goesOn[count] = rate_ * track_.grid.integral(exactly_[count] * room[count]);
        }
        draw_->addChances(goesOn, chances);
    }

private:
    const Track& track_;
    std::unique_ptr<Draw> draw_;
    double rate_;
    // By n, the chance that the clock has rung exactly n times, and more than n times.
    std::vector<Curve> exactly_;
    std::vector<Curve> beyond_;
};

} // namespace

std::unique_ptr<Runner> clockRunner(const Track& track, std::vector<int> choices) {
    return std::make_unique<ClockRunner>(track, std::move(choices));
}

std::unique_ptr<Runner> fieldRunner(const Track& track, std::vector<Entrant> entrants, int most) {
    return std::make_unique<FieldRunner>(track, std::move(entrants), most);
}

std::unique_ptr<Runner> tangleRunner(const Track& track, const PoolPart& part) {
    return std::make_unique<TangleRunner>(track, part);
}

std::unique_ptr<Runner> typeRunner(const Track& track, std::unique_ptr<Draw> draw, double rate, int most) {
    return std::make_unique<TypeRunner>(track, std::move(draw), rate, most);
}

} // namespace steelyard::equipment
