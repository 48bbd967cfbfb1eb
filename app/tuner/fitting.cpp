#include "app/tuner/fitting.h"

#include "core/gomoku/wide_vectors.h"
#include "core/support/random.h"

#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <numeric>
#include <ostream>
#include <utility>

namespace steelyard::gomoku::tuner {
namespace {

constexpr int viewUnits = Weights::viewUnits;
constexpr int cellUnits = Weights::cellUnits;
constexpr int hiddenUnits = Weights::hiddenUnits;
constexpr std::size_t batchSize = 256;
/// How much the choice of move counts beside the score.
constexpr float priorityShare = 0.25F;
constexpr float weightDecay = 0.02F;

using Flat = std::array<float, std::tuple_size_v<StoredWeights>>;
using CellVector = std::array<float, cellUnits>;
using HiddenVector = std::array<float, hiddenUnits>;

template <std::size_t Size>
void addScaled(std::array<float, Size>& sum, const std::array<float, Size> term, float factor = 1) {
    for (std::size_t unit = 0; unit < Size; ++unit) {
        sum[unit] += factor * term[unit];
    }
}

/// Adds by halves, which compilers turn into vector code.
template <std::size_t Size>
float sumOf(const std::array<float, Size>& terms) {
    if constexpr (Size == 1) {
        return terms[0];
    } else {
        std::array<float, Size / 2> halves{};
        for (std::size_t unit = 0; unit < Size / 2; ++unit) {
            halves[unit] = terms[unit] + terms[Size / 2 + unit];
        }
        return sumOf(halves);
    }
}

template <std::size_t Size>
float dot(const std::array<float, Size>& left, const std::array<float, Size>& right) {
    std::array<float, Size> products{};
    for (std::size_t unit = 0; unit < Size; ++unit) {
        products[unit] = left[unit] * right[unit];
    }
    return sumOf(products);
}

/// `values` where `gates` are above zero, and zero elsewhere.
template <std::size_t Size>
std::array<float, Size> gated(std::array<float, Size> values, const std::array<float, Size>& gates) {
    for (std::size_t unit = 0; unit < Size; ++unit) {
        values[unit] = gates[unit] > 0 ? values[unit] : 0;
    }
    return values;
}

struct Losses {
    double score = 0;
    double priority = 0;
    double choices = 0;
    double rightChoices = 0;
};

/// The network in floats, with the slope of the loss by each weight over the lessons that it has studied.
struct Student {
    /// The mover's view and the waiter's, side by side.
    alignas(64) std::array<CellVector, 256> views;
    std::array<CellVector, 256> viewSlopes;
    std::array<CellVector, Board::cellCount> cells;
    Weights weights;
    Weights slopes;
    std::array<float, Board::cellCount> chances;
    Losses losses;

    void begin(const Flat& numbers) {
        weights = std::bit_cast<Weights>(numbers);
        slopes = {};
        viewSlopes = {};
        for (int pair = 0; pair < 256; ++pair) {
            std::ranges::copy(weights.shapes[pair], views[pair].begin());
            std::ranges::copy(weights.shapes[Weights::swapped(pair)], views[pair].begin() + viewUnits);
        }
    }

    Flat end() {
        for (int pair = 0; pair < 256; ++pair) {
            for (int unit = 0; unit < viewUnits && Weights::seesStone(pair); ++unit) {
                slopes.shapes[pair][unit] =
                    viewSlopes[pair][unit] + viewSlopes[Weights::swapped(pair)][viewUnits + unit];
            }
        }
        for (auto& nearness : slopes.nearness) {
            nearness[0] = 0;
        }
        return std::bit_cast<Flat>(slopes);
    }

    /// Leaves the slope by each candidate's priority in `chances`, and gives the slope by the levers.
    CellVector studyChoice(const Lesson& lesson, const CellVector& levers) {
        const auto odds = std::span(chances).first(lesson.nearness.size());
        for (std::size_t move = 0; move < odds.size(); ++move) {
            odds[move] = dot(cells[move], levers) + weights.nearness[0][lesson.nearness[move][0]] +
                         weights.nearness[1][lesson.nearness[move][1]];
        }
        const float highest = std::ranges::max(odds);
        losses.rightChoices += odds[lesson.best] == highest ? 1 : 0;
        losses.priority += highest - odds[lesson.best];
        std::ranges::transform(odds, odds.begin(),
                               [=](float each) { return std::exp(std::max(each - highest, -20.0F)); });
        const float total = std::reduce(odds.begin(), odds.end());
        losses.priority += std::log(total);
        ++losses.choices;
        CellVector byLevers{};
        for (int move = 0; move < std::ssize(odds); ++move) {
            odds[move] = priorityShare * (odds[move] / total - (move == lesson.best ? 1.0F : 0.0F));
            addScaled(byLevers, cells[move], odds[move]);
            slopes.nearness[0][lesson.nearness[move][0]] += odds[move];
            slopes.nearness[1][lesson.nearness[move][1]] += odds[move];
        }
        return byLevers;
    }

    void study(const Lesson& lesson) {
        CellVector totals{};
        for (std::size_t cell = 0; cell < lesson.crossings.size(); ++cell) {
            CellVector sum = views[pairAlong(lesson.crossings[cell], 0)];
            for (int direction = 1; direction < 4; ++direction) {
                addScaled(sum, views[pairAlong(lesson.crossings[cell], direction)]);
            }
            cells[cell] = gated(sum, sum);
            addScaled(totals, cells[cell], Weights::totalScale);
        }
        HiddenVector hidden = weights.hiddenBias;
        for (int unit = 0; unit < cellUnits; ++unit) {
            addScaled(hidden, weights.hidden[unit], totals[unit]);
        }
        hidden = gated(hidden, hidden);

        const float error = 1 / (1 + std::exp(-dot(hidden, weights.score))) - lesson.expectation;
        losses.score += error * error;
        addScaled(slopes.score, hidden, error);
        HiddenVector byHidden{};
        addScaled(byHidden, weights.score, error);

        CellVector levers = weights.priorityBias;
        if (lesson.best >= 0) {
            for (int unit = 0; unit < hiddenUnits; ++unit) {
                addScaled(levers, weights.priority[unit], hidden[unit]);
            }
            const CellVector byLevers = studyChoice(lesson, levers);
            addScaled(slopes.priorityBias, byLevers);
            for (int unit = 0; unit < hiddenUnits; ++unit) {
                addScaled(slopes.priority[unit], byLevers, hidden[unit]);
                byHidden[unit] += dot(weights.priority[unit], byLevers);
            }
        }

        byHidden = gated(byHidden, hidden);
        addScaled(slopes.hiddenBias, byHidden);
        CellVector byTotals{};
        for (int unit = 0; unit < cellUnits; ++unit) {
            addScaled(slopes.hidden[unit], byHidden, totals[unit]);
            byTotals[unit] = Weights::totalScale * dot(weights.hidden[unit], byHidden);
        }
        const std::size_t moves = lesson.best >= 0 ? lesson.nearness.size() : 0;
        for (std::size_t cell = 0; cell < lesson.crossings.size(); ++cell) {
            CellVector byCell = byTotals;
            addScaled(byCell, levers, cell < moves ? chances[cell] : 0);
            byCell = gated(byCell, cells[cell]);
            for (int direction = 0; direction < 4; ++direction) {
                addScaled(viewSlopes[pairAlong(lesson.crossings[cell], direction)], byCell);
            }
        }
    }
};

STEELYARD_WIDE_VECTORS void studyAll(Student& student, std::span<const Lesson* const> lessons) {
    for (const Lesson* lesson : lessons) {
        student.study(*lesson);
    }
}

/// Adam, with decoupled weight decay.
class Descent {
public:
    void step(Flat& numbers, const Flat& slopes, float rate) {
        // The floor keeps the slopes of unused weights from dwindling into slow denormal numbers.
        constexpr float floor = 1e-12F;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            mean_[index] += 0.1F * (slopes[index] + floor - mean_[index]);
            square_[index] += 0.005F * (slopes[index] * slopes[index] + floor - square_[index]);
            numbers[index] -=
                rate * (mean_[index] / (std::sqrt(square_[index]) + 1e-3F) + weightDecay * numbers[index]);
        }
    }

private:
    Flat mean_{};
    Flat square_{};
};

StoredWeights storedOf(const Flat& numbers) {
    StoredWeights stored{};
    std::ranges::transform(numbers, stored.begin(), [](float number) {
        return static_cast<std::int16_t>(std::lround(std::clamp(number, -16.0F, 16.0F) * weightUnit));
    });
    return stored;
}

} // namespace

StoredWeights randomWeights() {
    Random random(1, stableHash("weights"));
    Flat numbers{};
    std::ranges::generate(numbers, [&] { return static_cast<float>(0.3 * (random.uniform() - 0.5)); });
    auto weights = std::bit_cast<Weights>(numbers);
    weights.nearness = {};
    weights.hiddenBias.fill(0.5F);
    for (int pair = 0; pair < 256; ++pair) {
        if (!Weights::seesStone(pair)) {
            weights.shapes[pair] = {};
        }
    }
    return storedOf(std::bit_cast<Flat>(weights));
}

StoredWeights fitted(const StoredWeights& start, std::span<const Lesson> lessons, int passes, double rate,
                     std::ostream& log) {
    constexpr double warmUpSteps = 200;
    std::vector<const Lesson*> all(lessons.size());
    std::ranges::transform(lessons, all.begin(), [](const Lesson& lesson) { return &lesson; });
    const auto heldBack = std::span(all).last(all.size() / 50);
    const auto studied = std::span(all).first(all.size() - heldBack.size());
    const std::size_t batches = studied.size() / batchSize;

    auto numbers = std::bit_cast<Flat>(weightsOf(start));
    const auto student = std::make_unique<Student>();
    const auto descent = std::make_unique<Descent>();
    Random random(1, stableHash("order"));
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t left = studied.size(); left > 1; --left) {
            std::swap(studied[left - 1], studied[random.below(left)]);
        }
        student->losses = {};
        for (std::size_t batch = 0; batch < batches; ++batch) {
            const auto step = static_cast<double>(pass * batches + batch);
            const double share = std::min(step / warmUpSteps, 1 - step / static_cast<double>(passes * batches));
            student->begin(numbers);
            studyAll(*student, studied.subspan(batch * batchSize, batchSize));
            descent->step(numbers, student->end(), static_cast<float>(rate * share));
        }
        const Losses seen = std::exchange(student->losses, {});
        studyAll(*student, heldBack);
        const Losses& held = student->losses;
        log << fmt::format(
            "pass {}: score {:.5f} (studied {:.5f}), priority {:.4f} (studied {:.4f}), best first {:.3f}\n", pass + 1,
            held.score / static_cast<double>(heldBack.size()), seen.score / static_cast<double>(studied.size()),
            held.priority / held.choices, seen.priority / seen.choices, held.rightChoices / held.choices);
    }
    return storedOf(numbers);
}

} // namespace steelyard::gomoku::tuner
