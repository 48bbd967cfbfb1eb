// Several vectors that are computed as one. They share the work of walking the model, and one computes while another
// waits for its result. As with Highway's own headers, this is included once for each instruction set.

#if defined(STEELYARD_BUNDLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STEELYARD_BUNDLE_INL_H
#undef STEELYARD_BUNDLE_INL_H
#else
#define STEELYARD_BUNDLE_INL_H
#endif

#include <hwy/highway.h>

#include <cmath>
#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace steelyard::colony::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Two vectors, two masks, or two such pairs.
template <class Half>
struct Pair {
    Half low;
    Half high;
};

// An operation is Highway's on a vector, plain C++ on a lone lane, and that of the halves on a pair.
#define STEELYARD_OPERATION(ours, name, alone)                                                                         \
    template <class First, class... Rest>                                                                              \
    HWY_INLINE auto ours(First first, Rest... rest) {                                                                  \
        if constexpr (std::is_arithmetic_v<First>) {                                                                   \
            return alone(first, rest...);                                                                              \
        } else if constexpr (requires { first.low; }) {                                                                \
            return Pair<decltype(ours(first.low, rest.low...))>{ours(first.low, rest.low...),                          \
                                                                ours(first.high, rest.high...)};                       \
        } else {                                                                                                       \
            return hn::name(first, rest...);                                                                           \
        }                                                                                                              \
    }

#define STEELYARD_PAIRWISE_OPERATOR(sign)                                                                              \
    template <class Half>                                                                                              \
    HWY_INLINE auto operator sign(Pair<Half> left, Pair<Half> right) {                                                 \
        return Pair<decltype(left.low sign right.low)>{left.low sign right.low, left.high sign right.high};            \
    }

STEELYARD_OPERATION(smaller, Min, [](double a, double b) { return a < b ? a : b; })
STEELYARD_OPERATION(larger, Max, [](double a, double b) { return a > b ? a : b; })
STEELYARD_OPERATION(floored, Floor, std::floor)
STEELYARD_OPERATION(whole, Round, std::rint)
STEELYARD_OPERATION(both, And, [](bool a, bool b) { return a && b; })
STEELYARD_OPERATION(either, Or, [](bool a, bool b) { return a || b; })
STEELYARD_OPERATION(onlySecond, AndNot, [](bool a, bool b) { return !a && b; })
STEELYARD_OPERATION(choose, IfThenElse, [](bool is, double a, double b) { return is ? a : b; })
STEELYARD_OPERATION(onlyIf, IfThenElseZero, [](bool is, double a) { return is ? a : 0; })
STEELYARD_PAIRWISE_OPERATOR(+)
STEELYARD_PAIRWISE_OPERATOR(-)
STEELYARD_PAIRWISE_OPERATOR(*)
STEELYARD_PAIRWISE_OPERATOR(/)
STEELYARD_PAIRWISE_OPERATOR(<)
STEELYARD_PAIRWISE_OPERATOR(>)
STEELYARD_PAIRWISE_OPERATOR(==)

#undef STEELYARD_OPERATION
#undef STEELYARD_PAIRWISE_OPERATOR

/// `Lanes` doubles, a power of two, in as few vectors as will hold them.
template <int Lanes, bool Fits = Lanes <= hn::MaxLanes(hn::ScalableTag<double>{})>
struct Bundle {
    using Tag = hn::CappedTag<double, Lanes>;
    using Vec = hn::Vec<Tag>;
    using Mask = hn::Mask<Tag>;

    static HWY_INLINE Vec all(double value) { return hn::Set(Tag{}, value); }
    static HWY_INLINE Vec load(const double* from) { return hn::Load(Tag{}, from); }
    static HWY_INLINE void store(Vec value, double* to) { hn::Store(value, Tag{}, to); }
    static HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(Tag{}, mask); }
    static HWY_INLINE bool anyAbove(Vec value, double bound) { return any(value > all(bound)); }
};

template <>
struct Bundle<1> {
    using Vec = double;
    using Mask = bool;

    static HWY_INLINE Vec all(double value) { return value; }
    static HWY_INLINE Vec load(const double* from) { return *from; }
    static HWY_INLINE void store(Vec value, double* to) { *to = value; }
    static HWY_INLINE bool any(Mask mask) { return mask; }
    static HWY_INLINE bool anyAbove(Vec value, double bound) { return value > bound; }
};

template <int Lanes>
struct Bundle<Lanes, false> {
    using Half = Bundle<Lanes / 2>;
    using Vec = Pair<typename Half::Vec>;
    using Mask = Pair<typename Half::Mask>;

    static HWY_INLINE Vec all(double value) { return {Half::all(value), Half::all(value)}; }
    static HWY_INLINE Vec load(const double* from) { return {Half::load(from), Half::load(from + Lanes / 2)}; }
    static HWY_INLINE void store(Vec value, double* to) {
        Half::store(value.low, to);
        Half::store(value.high, to + Lanes / 2);
    }
    static HWY_INLINE bool any(Mask mask) { return Half::any(either(mask.low, mask.high)); }
    static HWY_INLINE bool anyAbove(Vec value, double bound) {
        return Half::anyAbove(larger(value.low, value.high), bound);
    }
};

} // namespace steelyard::colony::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
