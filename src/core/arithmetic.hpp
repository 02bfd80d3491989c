// What the engines need of `Number` beyond its public face.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "platform/int128.hpp"
#include "wend/number.hpp"

namespace wend {

inline constexpr std::size_t max_digits = 100;

[[nodiscard]] bool is_whole(const Number& number);
[[nodiscard]] Number abs(const Number& number);
[[nodiscard]] Number floor(const Number& number);
[[nodiscard]] Number ceil(const Number& number);

/// The largest fraction of which both are whole multiples. Never negative; gcd(0, 0) is 0.
[[nodiscard]] Number gcd(const Number& a, const Number& b);

/// The bits in the magnitude of the numerator; 0 for zero.
[[nodiscard]] std::size_t bit_length(const Number& number);

[[nodiscard]] Number from_int128(Int128 whole);
/// The value, if it is whole and its magnitude is below 2^127.
[[nodiscard]] std::optional<Int128> to_int128(const Number& number);

/// An unsigned whole number from its 64-bit limbs, the lowest first.
[[nodiscard]] Number from_limbs(std::span<const std::uint64_t> limbs);
/// The magnitude of the numerator, the lowest limb first; none for zero.
[[nodiscard]] std::vector<std::uint64_t> to_limbs(const Number& number);

/// The numerator modulo `modulus`, from 0 to `modulus - 1`.
[[nodiscard]] std::uint64_t residue(const Number& number, std::uint64_t modulus);

}  // namespace wend
