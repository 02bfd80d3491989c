// The colours of every output. Shapes name an ink, and a theme gives each ink its colour.
// The series is after Okabe and Ito and the ramp changes in lightness as well as hue, so both
// stay distinct with the common kinds of colour blindness.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace wend::render {

enum class Theme : std::uint8_t { light, dark, print };

enum class Ink : std::uint8_t {
  paper,
  floor,
  wall,
  block,  ///< of houses
  rule,
  text,
  faint,
  reached,
  walker,
  key,
  door,
  on_bright,  ///< letters on a key, or on an ink of the series
  on_door,
  good,
  bad,
  crate,
  pit,
  water,
  ice,
  first_of_series,
};

inline constexpr std::size_t series_length = 7;
inline constexpr std::size_t ramp_length = 48;
inline constexpr std::size_t first_of_ramp =
    static_cast<std::size_t>(Ink::first_of_series) + series_length;
inline constexpr std::size_t ink_count = first_of_ramp + ramp_length;

/// Tells things apart; it repeats.
[[nodiscard]] Ink series_ink(std::size_t index);
/// Shows how far along something is.
[[nodiscard]] Ink ramp_ink(std::size_t part, std::size_t whole);

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(const Colour&, const Colour&) = default;
};

[[nodiscard]] Colour colour_of(Ink ink, Theme theme);
/// How unlike two colours look; it grows with the square of the difference.
[[nodiscard]] int unlikeness(Colour a, Colour b);
/// "#1a2b3c"
[[nodiscard]] std::string to_string(Colour colour);

}  // namespace wend::render
