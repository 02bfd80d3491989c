// The stand-ins for other compilers agree with what g++ and clang have built in.
#include <gtest/gtest.h>

#include <array>
#include <bit>

#include "core/float_text.hpp"
#include "core/random.hpp"
#include "platform/int128.hpp"
#include "platform/paths.hpp"
#include "platform/vector16.hpp"

namespace wend {
namespace {

/// Often at the edges, where carries and signs change.
UInt128 awkward_bits(std::uint64_t seed) {
  const auto word = [](std::uint64_t chance) -> std::uint64_t {
    const std::array<std::uint64_t, 6> edges{0, 1, 0xffffffff, 1ULL << 63U, ~0ULL, ~0ULL >> 1U};
    return chance % 12 < edges.size() ? edges[chance % 12] : chance;
  };
  return UInt128{word(scramble(2 * seed))} << 64U | word(scramble(2 * seed + 1));
}

template <typename Own, typename StandIn>
void expect_same_integers() {
  const auto in = [](UInt128 bits) {
    return StandIn(static_cast<std::uint64_t>(bits >> 64U)) << 64U |
           static_cast<std::uint64_t>(bits);
  };
  const auto out = [](StandIn value) {
    return UInt128{static_cast<std::uint64_t>(value >> 64U)} << 64U |
           static_cast<std::uint64_t>(value);
  };
  for (unsigned seed = 0; seed < 20'000; ++seed) {
    const UInt128 a = awkward_bits(2 * seed);
    const UInt128 b = awkward_bits(2 * seed + 1);
    const auto agree = [&](auto formula) { return out(formula(in(a), in(b))) == formula(a, b); };
    ASSERT_TRUE(agree([](auto x, auto y) { return x + y; })) << seed;
    ASSERT_TRUE(agree([](auto x, auto y) { return -x - y; })) << seed;
    ASSERT_TRUE(agree([](auto x, auto y) { return x * y; })) << seed;
    ASSERT_TRUE(agree([](auto x, auto y) { return (x & ~y) ^ (y | (x - 1)); })) << seed;
    ASSERT_TRUE(agree([&](auto x, auto) { return x << seed % 128; })) << seed;
    ASSERT_TRUE(out(in(a) >> seed % 128) == UInt128(Own(a) >> seed % 128)) << seed;
    ASSERT_TRUE((in(a) <=> in(b)) == (Own(a) <=> Own(b))) << seed;
    const auto word = static_cast<std::int64_t>(a);
    ASSERT_TRUE(out(word) == UInt128(Own(word))) << seed;
  }
}

TEST(TwoWords, AgreeWithSignedIntegers) { expect_same_integers<Int128, TwoWords<true>>(); }

TEST(TwoWords, AgreeWithUnsignedIntegers) { expect_same_integers<UInt128, TwoWords<false>>(); }

template <typename Lane, typename Formula>
bool lanes_agree(Formula formula) {
  for (unsigned seed = 0; seed < 2000; ++seed) {
    const auto result = [&]<typename Vector>(Vector /*type*/) {
      return std::bit_cast<UInt128>(formula(std::bit_cast<Vector>(awkward_bits(2 * seed)),
                                            std::bit_cast<Vector>(awkward_bits(2 * seed + 1))));
    };
    if (result(LaneArray<Lane>{}) != result(Vector16<Lane>{})) return false;
  }
  return true;
}

TEST(LaneArray, AgreesWithVectors) {
  EXPECT_TRUE(lanes_agree<signed char>([](auto a, auto b) { return (a > 0) ^ (b == -1); }));
  EXPECT_TRUE(lanes_agree<std::uint8_t>([](auto a, auto b) { return larger(a + 1, ~b); }));
  EXPECT_TRUE(lanes_agree<std::uint8_t>([](auto a, auto b) { return a += b & 1; }));
  EXPECT_TRUE(lanes_agree<std::uint64_t>([](auto a, auto b) { return (a & b) | ~(a ^ b); }));
}

TEST(FloatText, IsWhatPrintfWrites) {
  EXPECT_EQ(float_text(0.25, std::chars_format::fixed, 6), "0.250000");
  EXPECT_EQ(float_text(3.4e7, std::chars_format::scientific, 0), "3e+07");
  EXPECT_EQ(float_text(1e9, std::chars_format::general, 10), "1000000000");
  EXPECT_EQ(float_text(-1.7e308, std::chars_format::fixed, 6).size(), 317);
}

TEST(Paths, StartFromTheFolderOfTheFileThatNamesThem) {
  EXPECT_EQ(path_beside("maps/a.tmx", "..\\tiles/b.tsx"), "maps/../tiles/b.tsx");
  EXPECT_EQ(path_beside("a.tmx", "b.tsx"), "b.tsx");
  EXPECT_EQ(path_beside("maps/a.tmx", "/b.tsx"), "/b.tsx");
}

}  // namespace
}  // namespace wend
