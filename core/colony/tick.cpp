#include "core/colony/tick.h"

// These add nothing for doubles, or have vectors of no fixed size.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/colony/tick.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/colony/bundle-inl.h"

HWY_BEFORE_NAMESPACE();
namespace steelyard::colony::HWY_NAMESPACE {
namespace {

/// Plays `Lanes` runs that lie side by side, a bundle of them at a time.
template <int Lanes>
class LaneTick {
    /// More than this many would not stay in registers.
    static constexpr int mostVectors = 4;
    static constexpr int width = std::min<int>(Lanes, mostVectors* hn::MaxLanes(hn::ScalableTag<double>{}));
    /// A lone run gains by skipping what it does not need. Among many, some lane nearly always needs it.
    static constexpr bool alone = Lanes == 1;

    using Numbers = Bundle<width>;
    using Vec = typename Numbers::Vec;
    using Mask = typename Numbers::Mask;

public:
    static void play(const Stretch& stretch) {
        for (Tick tick = stretch.first; tick <= stretch.last; ++tick) {
            const Vec now = all(static_cast<double>(tick));
            for (int lane = 0; lane < Lanes; lane += width) {
                const LaneTick runs(stretch.model, stretch.rows + lane);
                runs.set(ColonyRow::Idle, runs.heads());
                for (const Station* station : stretch.stations) {
                    runs.work(*station);
                }
                runs.feed(now);
                for (const Shelf& shelf : stretch.shelves) {
                    runs.decayAndCap(shelf, now);
                }
            }
        }
    }

private:
    /// The batches that are due at one station, while the reasons to run fewer are gone through.
    struct Batches {
        /// The work that is lost if none of them runs.
        Vec atStake;
        Vec count;
        Vec cycle;

        [[nodiscard]] HWY_INLINE Vec times(Vec each) const { return count * each; }
        [[nodiscard]] HWY_INLINE Mask exceed(Vec room, Vec each) const { return room < count * each; }

        /// Keeps as many as `room` covers, and gives the work that this loses.
        HWY_INLINE Vec cut(Mask lacking, Vec room, Vec each) {
            count = choose(lacking, floored(room / each), count);
            const Vec lost = onlyIf(lacking, atStake - count * cycle);
            atStake = atStake - lost;
            return lost;
        }
    };

    /// The same for the usual case of at most one, in which nothing has to be multiplied or divided.
    struct Batch {
        Vec atStake;

        [[nodiscard]] HWY_INLINE Vec times(Vec each) const { return alone ? each : onlyIf(atStake > zero(), each); }
        [[nodiscard]] static HWY_INLINE Mask exceed(Vec room, Vec each) { return room < each; }

        HWY_INLINE Vec cut(Mask lacking, Vec /*room*/, Vec /*each*/) {
            const Vec lost = onlyIf(lacking, atStake);
            atStake = atStake - lost;
            return lost;
        }
    };

    HWY_INLINE LaneTick(const Model& model, double* rows) : model_(model), rows_(rows) {}

    static HWY_INLINE Vec all(double value) { return Numbers::all(value); }
    static HWY_INLINE Vec zero() { return all(0); }
    static HWY_INLINE bool any(Mask mask) { return Numbers::any(mask); }
    static HWY_INLINE Vec denoised(Vec value) { return value + smaller(value * all(noiseShare), all(mostNoise)); }
    static HWY_INLINE Vec rounded(Vec product) { return whole(denoised(product)); }

    [[nodiscard]] HWY_INLINE Vec get(Row row) const { return Numbers::load(rows_ + row * Lanes); }
    HWY_INLINE void set(Row row, Vec value) const { Numbers::store(value, rows_ + row * Lanes); }
    HWY_INLINE void add(Row row, Vec value) const { set(row, get(row) + value); }
    [[nodiscard]] HWY_INLINE Vec heads() const { return floored(get(ColonyRow::Population) / all(million)); }

    /// Most amounts have no factors, and leaving their rows unread keeps the rest in the nearest cache.
    [[nodiscard]] HWY_INLINE Vec amountOf(const Flow& flow) const {
        return !alone && HWY_LIKELY(flow.factors.empty()) ? all(flow.base) : get(flow.row + Flow::Each);
    }

    HWY_INLINE void checkLimit(Row row, Vec value) const {
        if (HWY_UNLIKELY(Numbers::anyAbove(value, millionthsLimit))) {
            throw model_.pastLimit(row);
        }
    }

    HWY_INLINE void setWithinLimit(Row row, Vec value) const {
        checkLimit(row, value);
        set(row, value);
    }

    /// Notes the tick in the lanes of `mask` that have none yet.
    HWY_INLINE void noteFirst(Row row, Mask mask, Vec now) const {
        if (const Mask isFirst = both(get(row) < all(1), mask); HWY_UNLIKELY(any(isFirst))) {
            set(row, choose(isFirst, now, get(row)));
        }
    }

    /// How much of the wanted resource a substitute's stock can stand for.
    [[nodiscard]] HWY_INLINE Vec worth(const Swap& swap) const {
        return floored(denoised(get(swap.stock) / all(swap.ratio))) * get(swap.row + Swap::Allowed);
    }

    /// Takes what it can of `lack` from the substitutes, and gives the rest.
    [[nodiscard]] HWY_INLINE Vec makeUp(const Flow& flow, Vec lack) const {
        for (const Swap& swap : flow.swaps) {
            if (!any(lack > zero())) {
                break;
            }
            const Vec stock = get(swap.stock);
            const Vec taken = smaller(stock, rounded(lack * all(swap.ratio))) * get(swap.row + Swap::Allowed);
            lack = lack - smaller(lack, worth(swap));
            set(swap.stock, stock - taken);
            add(swap.row + Swap::Total, taken);
        }
        return lack;
    }

    /// The work of this tick, by the copies that the idle heads can staff.
    HWY_INLINE Vec staff(const Station& station) const {
        const Vec free = get(ColonyRow::Idle);
        const Vec staffed = smaller(get(station.row + Station::Copies), floored(free / all(station.workers)));
        set(ColonyRow::Idle, free - staffed * all(station.workers));
        const Vec rate = rounded(staffed * get(station.row + Station::Pace));
        add(station.row + Station::Unstaffed, get(station.row + Station::Rate) - rate);
        return rate;
    }

    /// Runs no more batches than `room` covers at `each`, and books the work that this loses. Says whether to go on.
    template <class Due>
    [[nodiscard]] HWY_INLINE bool limit(Due& due, Vec room, Vec each, const Flow& reason) const {
        const Mask lacking = due.exceed(room, each);
        if (HWY_LIKELY(!any(lacking))) {
            return true;
        }
        add(reason.row + Flow::Missed, due.cut(lacking, room, each));
        return !alone || any(due.atStake > zero());
    }

    /// A full store comes before the inputs: a batch that has nowhere to go is not short of anything.
    template <class Due>
    [[nodiscard]] HWY_INLINE bool findRoom(const Station& station, Due& due) const {
        bool goesOn = true;
        for (auto output = station.outputs.begin(); goesOn && output != station.outputs.end(); ++output) {
            const Vec room = larger(get(output->stock + StockRow::Cap) - get(output->stock), zero());
            goesOn = limit(due, room, get(output->row + Flow::Gain), *output);
        }
        return goesOn;
    }

    /// Takes the inputs from `input` on, of which there are `Count`, so that each stock is read only once.
    template <int Count, class Due>
    [[nodiscard]] HWY_INLINE bool takeFew(const Flow* input, Due& due) const {
        if constexpr (Count > 0) {
            const Row row = input->stock;
            const Vec stock = get(row);
            const Vec each = amountOf(*input);
            if (!limit(due, stock, each, *input) || !takeFew<Count - 1>(input + 1, due)) {
                return false;
            }
            set(row, stock - due.times(each));
        }
        return true;
    }

    template <class Due>
    [[nodiscard]] HWY_INLINE bool takeAny(const Station& station, Due& due) const {
        for (const Flow& input : station.inputs) {
            Vec stock = get(input.stock);
            for (const Swap& swap : input.swaps) {
                stock = stock + worth(swap);
            }
            if (!limit(due, stock, amountOf(input), input)) {
                return false;
            }
        }
        for (const Flow& input : station.inputs) {
            Vec left = get(input.stock) - due.times(amountOf(input));
            if (!input.swaps.empty()) {
                // The ledger will book whole batches to the input, so it is credited with what stood in.
                const Vec lack = larger(zero() - left, zero());
                add(input.row + Flow::Total, makeUp(input, lack) - lack);
                left = left + lack;
            }
            set(input.stock, left);
        }
        return true;
    }

    template <class Due>
    [[nodiscard]] HWY_INLINE bool takeInputs(const Station& station, Due& due) const {
        switch (station.plainInputs) {
        case 0:
            return true;
        case 1:
            return takeFew<1>(station.inputs.data(), due);
        case 2:
            return takeFew<2>(station.inputs.data(), due);
        case 3:
            return takeFew<3>(station.inputs.data(), due);
        default:
            return takeAny(station, due);
        }
    }

    /// Runs what it can of the batches due, and gives the work that they took.
    template <class Due>
    [[nodiscard]] HWY_INLINE Vec run(const Station& station, Due due) const {
        if ((HWY_UNLIKELY(station.waits) && !findRoom(station, due)) || !takeInputs(station, due)) {
            return zero();
        }
        for (const Flow& output : station.outputs) {
            setWithinLimit(output.stock, get(output.stock) + due.times(amountOf(output)));
        }
        if (HWY_UNLIKELY(station.pollutes)) {
            add(ColonyRow::Pollution, due.times(get(station.row + Station::PollutionEach)));
            checkLimit(ColonyRow::Pollution, larger(get(ColonyRow::Pollution), zero() - get(ColonyRow::Pollution)));
        }
        add(station.row + Station::Batches, due.times(all(1)));
        return due.times(all(station.cycle));
    }

    /// Step 3, for one facility.
    HWY_INLINE void work(const Station& station) const {
        const Row row = station.row;
        Vec work =
            get(row + Station::Work) + (HWY_UNLIKELY(station.workers > 0) ? staff(station) : get(row + Station::Rate));
        const Vec cycle = all(station.cycle);
        const Vec ready = all(station.cycle - 1);
        const Vec atStake = larger(work - ready, zero());
        if (HWY_UNLIKELY(Numbers::anyAbove(atStake, station.cycle))) {
            work = work - run(station, Batches{atStake, floored(work / cycle), cycle});
        } else if (HWY_LIKELY(Numbers::anyAbove(atStake, 0))) {
            work = work - run(station, Batch{atStake});
        }
        set(row + Station::Work, smaller(work, ready));
    }

    /// Step 4.
    HWY_INLINE void feed(Vec now) const {
        const Vec mouths = heads();
        Vec lacking = zero();
        for (const Flow& need : model_.needs) {
            const Vec wanted = rounded(mouths * get(need.row + Flow::Each));
            const Vec taken = smaller(wanted, get(need.stock));
            set(need.stock, get(need.stock) - taken);
            add(need.row + Flow::Total, taken);
            const Vec lack = makeUp(need, wanted - taken);
            add(need.row + Flow::Missed, lack);
            add(need.row + Flow::ShortTicks, smaller(lack, all(1)));
            lacking = lacking + lack;
        }
        const Mask starved = lacking > zero();
        add(ColonyRow::StarvedTicks, onlyIf(starved, all(1)));
        noteFirst(ColonyRow::FirstStarved, starved, now);
        const Vec moved = get(ColonyRow::Population) + choose(starved, all(-model_.loss), all(model_.growth));
        const Vec population = smaller(larger(moved, get(ColonyRow::Least)), get(ColonyRow::Most));
        setWithinLimit(ColonyRow::Population, population);
        set(ColonyRow::Low, smaller(get(ColonyRow::Low), population));
        set(ColonyRow::High, larger(get(ColonyRow::High), population));
    }

    /// Step 5, for one resource. Only a run that is played alone is asked when it was first empty or full.
    HWY_INLINE void decayAndCap(const Shelf& shelf, Vec now) const {
        const Row row = shelf.row;
        Vec stock = get(row);
        if (HWY_UNLIKELY(shelf.keep < 1)) {
            const Vec kept = smaller(stock, rounded(stock * all(shelf.keep)));
            add(row + StockRow::Decayed, stock - kept);
            stock = kept;
            set(row, stock);
        }
        if (const Vec excess = stock - get(row + StockRow::Cap); Numbers::anyAbove(excess, -1)) {
            const Vec spilled = larger(excess, zero());
            add(row + StockRow::Spilled, spilled);
            stock = stock - spilled;
            set(row, stock);
            if constexpr (alone) {
                noteFirst(row + StockRow::FirstFull, true, now);
            }
        }
        const Vec low = get(row + StockRow::Low);
        const Vec high = get(row + StockRow::High);
        if constexpr (alone) {
            if (HWY_UNLIKELY(stock < 1)) {
                noteFirst(row + StockRow::FirstEmpty, high > 0, now);
            }
        } else if (!Numbers::anyAbove(larger(low - stock, stock - high), 0)) {
            return;
        }
        set(row + StockRow::Low, smaller(low, stock));
        set(row + StockRow::High, larger(high, stock));
    }

    const Model& model_;
    double* rows_;
};

} // namespace

void tickOne(const Stretch& stretch) {
    LaneTick<1>::play(stretch);
}

void tickMany(const Stretch& stretch) {
    LaneTick<manyLanes>::play(stretch);
}

} // namespace steelyard::colony::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace steelyard::colony {

namespace {

std::int64_t supportedTargets() {
#if HWY_ARCH_X86 && HWY_COMPILER_GCC && defined(__linux__)
    // Asking Highway would load its library, which spends milliseconds on timing the clock as a program starts.
    __builtin_cpu_init();
    const bool sse4 = __builtin_cpu_supports("sse4.2");
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool avx3 =
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return (sse4 ? HWY_SSE4 : 0) | (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0);
#else
    return hwy::SupportedTargets();
#endif
}

std::vector<Ticker> findTickers() {
    std::vector<Ticker> found;
    const auto offer = [&](std::int64_t target, TickFunction one, TickFunction many) {
        if (one != nullptr && (supportedTargets() & target) != 0) {
            found.push_back({hwy::TargetName(target), one, many});
        }
    };
    offer(HWY_AVX3, HWY_CHOOSE_AVX3(tickOne), HWY_CHOOSE_AVX3(tickMany));
    offer(HWY_AVX2, HWY_CHOOSE_AVX2(tickOne), HWY_CHOOSE_AVX2(tickMany));
    offer(HWY_SSE4, HWY_CHOOSE_SSE4(tickOne), HWY_CHOOSE_SSE4(tickMany));
    offer(HWY_NEON, HWY_CHOOSE_NEON(tickOne), HWY_CHOOSE_NEON(tickMany));
    found.push_back(
        {hwy::TargetName(HWY_STATIC_TARGET), &HWY_STATIC_DISPATCH(tickOne), &HWY_STATIC_DISPATCH(tickMany)});
    return found;
}

} // namespace

const std::vector<Ticker>& tickers() {
    static const std::vector<Ticker> supported = findTickers();
    return supported;
}

} // namespace steelyard::colony
#endif
