#include "core/colony/tick.h"

// These add nothing for doubles, or have vectors of no fixed size.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/colony/tick.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace steelyard::colony::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// One vector's worth of the `Lanes` runs that lie side by side.
template <int Lanes>
class LaneTick {
    using Tag = hn::CappedTag<double, Lanes>;
    using Vec = hn::Vec<Tag>;
    using Mask = hn::Mask<Tag>;

    static constexpr Row width = hn::MaxLanes(Tag{});
    /// A lone run gains by skipping what it does not need. Among many, some lane nearly always needs it.
    static constexpr bool alone = Lanes == 1;

public:
    static void play(const Stretch& stretch) {
        const Model& model = stretch.model;
        HWY_ALIGN std::array<double, Lanes> idle{};
        for (Tick tick = stretch.first; tick <= stretch.last; ++tick) {
            const Vec now = all(static_cast<double>(tick));
            for (Row lane = 0; lane < Lanes; lane += width) {
                hn::Store(LaneTick(model, stretch.rows + lane).heads(), Tag{}, &idle[lane]);
            }
            // Vectors take turns at each station, so that one computes while another waits for its stock.
            for (const Station* station : stretch.stations) {
                for (Row lane = 0; lane < Lanes; lane += width) {
                    LaneTick(model, stretch.rows + lane).work(*station, &idle[lane]);
                }
            }
            for (Row lane = 0; lane < Lanes; lane += width) {
                LaneTick(model, stretch.rows + lane).feed(now);
            }
            for (const Shelf& shelf : stretch.shelves) {
                for (Row lane = 0; lane < Lanes; lane += width) {
                    LaneTick(model, stretch.rows + lane).decayAndCap(shelf, now);
                }
            }
        }
    }

private:
    /// The batches of one station in one tick, while the reasons to run fewer are gone through.
    struct Batches {
        Vec count;
        /// The work that is lost if none runs, and the work of one.
        Vec atStake;
        Vec cycle;
    };

    HWY_INLINE LaneTick(const Model& model, double* rows) : model_(model), rows_(rows) {}

    static HWY_INLINE Vec all(double value) { return hn::Set(Tag{}, value); }
    static HWY_INLINE Vec zero() { return hn::Zero(Tag{}); }
    static HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag{}, mask); }
    static HWY_INLINE Vec denoised(Vec value) { return value + hn::Min(value * all(noiseShare), all(mostNoise)); }
    static HWY_INLINE Vec rounded(Vec product) { return hn::Round(denoised(product)); }

    [[nodiscard]] HWY_INLINE Vec get(Row row) const { return hn::Load(Tag{}, rows_ + row * Lanes); }
    HWY_INLINE void set(Row row, Vec value) const { hn::Store(value, Tag{}, rows_ + row * Lanes); }
    HWY_INLINE void add(Row row, Vec value) const { set(row, get(row) + value); }
    [[nodiscard]] HWY_INLINE Vec heads() const { return hn::Floor(get(ColonyRow::Population) / all(million)); }

    HWY_INLINE void checkLimit(Row row, Vec value) const {
        if (HWY_UNLIKELY(any(value > all(millionthsLimit)))) {
            throw model_.pastLimit(row);
        }
    }

    HWY_INLINE void setWithinLimit(Row row, Vec value) const {
        checkLimit(row, value);
        set(row, value);
    }

    /// Notes the tick in the lanes of `mask` that have none yet.
    HWY_INLINE void noteFirst(Row row, Mask mask, Vec now) const {
        set(row, hn::IfThenElse(hn::And(mask, get(row) == zero()), now, get(row)));
    }

    /// How much of the wanted resource a substitute's stock can stand for.
    [[nodiscard]] HWY_INLINE Vec worth(const Swap& swap) const {
        return hn::Floor(denoised(get(swap.stock) / all(swap.ratio))) * get(swap.row + Swap::Allowed);
    }

    /// Takes what it can of `lack` from the substitutes, and gives the rest.
    [[nodiscard]] HWY_INLINE Vec makeUp(const Flow& flow, Vec lack) const {
        for (const Swap& swap : flow.swaps) {
            if (!any(lack > zero())) {
                break;
            }
            const Vec stock = get(swap.stock);
            const Vec taken = hn::Min(stock, rounded(lack * all(swap.ratio))) * get(swap.row + Swap::Allowed);
            lack = lack - hn::Min(lack, worth(swap));
            set(swap.stock, stock - taken);
            add(swap.row + Swap::Total, taken);
        }
        return lack;
    }

    /// The work of this tick, by the copies that the idle heads can staff.
    HWY_INLINE Vec staff(const Station& station, double* idle) const {
        const Vec free = hn::Load(Tag{}, idle);
        const Vec staffed = hn::Min(get(station.row + Station::Copies), hn::Floor(free / all(station.workers)));
        hn::Store(free - staffed * all(station.workers), Tag{}, idle);
        const Vec rate = rounded(staffed * get(station.row + Station::Pace));
        add(station.row + Station::Unstaffed, get(station.row + Station::Rate) - rate);
        return rate;
    }

    /// Runs no more batches than `room` covers at `each`, and books the work that this loses.
    template <bool AtMostOne>
    HWY_INLINE void limit(Batches& batches, Vec room, Vec each, Row missed) const {
        const Mask lacking = room < batches.count * each;
        if (alone && !any(lacking)) {
            return;
        }
        if constexpr (AtMostOne) {
            add(missed, hn::IfThenElseZero(lacking, batches.atStake));
            batches.count = hn::IfThenZeroElse(lacking, batches.count);
        } else {
            const Vec covered = hn::IfThenElse(lacking, hn::Floor(room / each), batches.count);
            const Vec lost = hn::IfThenElseZero(lacking, batches.atStake - covered * batches.cycle);
            add(missed, lost);
            batches.atStake = batches.atStake - lost;
            batches.count = covered;
        }
    }

    template <bool AtMostOne>
    HWY_INLINE void limitByRoom(const Station& station, Batches& batches) const {
        for (const Flow& output : station.outputs) {
            const Vec room = hn::Max(get(output.stock + StockRow::Cap) - get(output.stock), zero());
            limit<AtMostOne>(batches, room, get(output.row + Flow::Gain), output.row + Flow::Missed);
        }
    }

    template <bool AtMostOne, bool Swaps>
    HWY_INLINE void takeInputs(const Station& station, Batches& batches) const {
        for (const Flow& input : station.inputs) {
            Vec stock = get(input.stock);
            if constexpr (Swaps) {
                for (const Swap& swap : input.swaps) {
                    stock = stock + worth(swap);
                }
            }
            limit<AtMostOne>(batches, stock, get(input.row + Flow::Each), input.row + Flow::Missed);
        }
        if (alone && !any(batches.count > zero())) {
            return;
        }
        for (const Flow& input : station.inputs) {
            Vec left = get(input.stock) - batches.count * get(input.row + Flow::Each);
            if constexpr (Swaps) {
                // The ledger will book whole batches to the input, so it is credited with what stood in.
                const Vec lack = hn::Max(zero() - left, zero());
                add(input.row + Flow::Total, makeUp(input, lack) - lack);
                left = left + lack;
            }
            set(input.stock, left);
        }
    }

    template <bool AtMostOne>
    HWY_INLINE Vec run(const Station& station, Batches batches) const {
        // A full store comes first: a batch that has nowhere to go is not short of anything.
        if (station.waits) {
            limitByRoom<AtMostOne>(station, batches);
        }
        if (station.hasSwaps) {
            takeInputs<AtMostOne, true>(station, batches);
        } else {
            takeInputs<AtMostOne, false>(station, batches);
        }
        if (alone && !any(batches.count > zero())) {
            return zero();
        }
        for (const Flow& output : station.outputs) {
            setWithinLimit(output.stock, get(output.stock) + batches.count * get(output.row + Flow::Each));
        }
        if (station.pollutes) {
            add(ColonyRow::Pollution, batches.count * get(station.row + Station::PollutionEach));
            checkLimit(ColonyRow::Pollution, hn::Abs(get(ColonyRow::Pollution)));
        }
        add(station.row + Station::Batches, batches.count);
        return batches.count;
    }

    /// Step 3, for one facility.
    HWY_INLINE void work(const Station& station, double* idle) const {
        const Vec rate = station.workers > 0 ? staff(station, idle) : get(station.row + Station::Rate);
        const Vec work = get(station.row + Station::Work) + rate;
        const Vec cycle = all(station.cycle);
        const Vec ready = cycle - all(1);
        // With at most one batch due, which is the usual case, nothing has to be divided.
        const Vec ran = any(work > cycle + ready)
                            ? run<false>(station, {hn::Floor(work / cycle), work - ready, cycle})
                            : run<true>(station, {hn::IfThenElseZero(work > ready, all(1)), work - ready, cycle});
        set(station.row + Station::Work, hn::Min(work - ran * cycle, ready));
    }

    /// Step 4.
    HWY_INLINE void feed(Vec now) const {
        const Vec mouths = heads();
        Vec lacking = zero();
        for (const Flow& need : model_.needs) {
            const Vec wanted = rounded(mouths * get(need.row + Flow::Each));
            const Vec taken = hn::Min(wanted, get(need.stock));
            set(need.stock, get(need.stock) - taken);
            add(need.row + Flow::Total, taken);
            const Vec lack = makeUp(need, wanted - taken);
            add(need.row + Flow::Missed, lack);
            add(need.row + Flow::ShortTicks, hn::Min(lack, all(1)));
            lacking = lacking + lack;
        }
        const Mask starved = lacking > zero();
        add(ColonyRow::StarvedTicks, hn::IfThenElseZero(starved, all(1)));
        noteFirst(ColonyRow::FirstStarved, starved, now);
        const Vec moved = get(ColonyRow::Population) + hn::IfThenElse(starved, all(-model_.loss), all(model_.growth));
        const Vec population = hn::Min(hn::Max(moved, get(ColonyRow::Least)), get(ColonyRow::Most));
        setWithinLimit(ColonyRow::Population, population);
        set(ColonyRow::Low, hn::Min(get(ColonyRow::Low), population));
        set(ColonyRow::High, hn::Max(get(ColonyRow::High), population));
    }

    /// Step 5, for one resource.
    HWY_INLINE void decayAndCap(const Shelf& shelf, Vec now) const {
        Vec stock = get(shelf.row);
        if (shelf.keep < 1) {
            const Vec kept = hn::Min(stock, rounded(stock * all(shelf.keep)));
            add(shelf.row + StockRow::Decayed, stock - kept);
            stock = kept;
        }
        const Vec cap = get(shelf.row + StockRow::Cap);
        const Vec held = hn::Min(stock, cap);
        add(shelf.row + StockRow::Spilled, stock - held);
        set(shelf.row, held);
        const Vec low = get(shelf.row + StockRow::Low);
        const Vec high = get(shelf.row + StockRow::High);
        set(shelf.row + StockRow::Low, hn::Min(low, held));
        set(shelf.row + StockRow::High, hn::Max(high, held));
        // Only a run that is played alone is asked for its times.
        if constexpr (alone) {
            noteFirst(shelf.row + StockRow::FirstEmpty, hn::And(held == zero(), high > zero()), now);
            noteFirst(shelf.row + StockRow::FirstFull, held == cap, now);
        }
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
