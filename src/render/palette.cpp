#include "render/palette.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace wend::render {
namespace {

using Themed = std::array<std::uint32_t, 2>;  // light and dark

constexpr std::array<Themed, first_of_ramp> named_inks{{
    {0xf7f4ed, 0x11141c},  // paper
    {0xffffff, 0x1a1f2b},  // floor
    {0xb4bac8, 0x4b5670},  // wall
    {0xe9e3d5, 0x262d3d},  // block
    {0xdcd8cd, 0x323a4d},  // rule
    {0x1f2433, 0xeceff6},  // text
    {0x666d7e, 0x98a1b6},  // faint
    {0xe3edfa, 0x232f4a},  // reached
    {0x1f2433, 0xffffff},  // walker
    {0xffc933, 0xffd34d},  // key
    {0x0b5566, 0x1d8296},  // door
    {0x15181f, 0x15181f},  // on_bright
    {0xffffff, 0xffffff},  // on_door
    {0x00785a, 0x3fd0a4},  // good
    {0xc43c00, 0xff8552},  // bad
    {0xc08a52, 0xc9965f},  // crate
    {0x2b3040, 0x020306},  // pit
    {0x2f7fd0, 0x2668b4},  // water
    {0xd5effa, 0x24485e},  // ice
    {0xf0ac1c, 0xf5b32e},  // the series
    {0x56b4e9, 0x62bff2}, {0x22b88b, 0x2cc597}, {0xdd8ab9, 0xe596c3},
    {0xf07838, 0xf58447}, {0x8f94f2, 0x9ba0fa}, {0xd9d02c, 0xf0e85a},
}};

constexpr std::array<Themed, 4> ramp_stops{
    {{0x1f3fb8, 0x3d7dff}, {0x8a34c2, 0xb07cff}, {0xe23f72, 0xff85ab}, {0xf79420, 0xffd9a0}}};

/// Black and greys on white. All shades of the route are black, so its arrows tell the order.
std::uint8_t grey_of(Ink ink) {
  using enum Ink;
  constexpr auto greys = std::to_array<std::pair<Ink, std::uint8_t>>({{paper, 0xff},
                                                                      {floor, 0xff},
                                                                      {on_door, 0xff},
                                                                      {block, 0xe8},
                                                                      {ice, 0xe8},
                                                                      {reached, 0xe8},
                                                                      {rule, 0xcc},
                                                                      {key, 0xd4},
                                                                      {crate, 0xc0},
                                                                      {wall, 0x80},
                                                                      {water, 0x60},
                                                                      {faint, 0x40}});
  for (const auto& [named, grey] : greys) {
    if (named == ink) return grey;
  }
  return ink >= first_of_series && static_cast<std::size_t>(ink) < first_of_ramp ? 0xc4 : 0;
}

std::uint8_t channel(std::uint32_t packed, unsigned shift) {
  return static_cast<std::uint8_t>(packed >> shift);
}

Colour blend(std::uint32_t from, std::uint32_t to, double share) {
  const auto mixed = [&](unsigned shift) {
    return static_cast<std::uint8_t>(channel(from, shift) +
                                     share * (channel(to, shift) - channel(from, shift)));
  };
  return {mixed(16), mixed(8), mixed(0)};
}

}  // namespace

Ink series_ink(std::size_t index) {
  return static_cast<Ink>(static_cast<std::size_t>(Ink::first_of_series) + index % series_length);
}

Ink ramp_ink(std::size_t part, std::size_t whole) {
  const std::size_t shade = whole == 0 ? 0 : part * ramp_length / whole;
  return static_cast<Ink>(first_of_ramp + std::min(shade, ramp_length - 1));
}

Colour colour_of(Ink ink, Theme theme) {
  if (theme == Theme::print) return {grey_of(ink), grey_of(ink), grey_of(ink)};
  const auto index = static_cast<std::size_t>(ink);
  const auto side = static_cast<std::size_t>(theme);
  if (index < first_of_ramp) return blend(named_inks[index][side], 0, 0);
  const std::size_t along = (index - first_of_ramp) * (ramp_stops.size() - 1);
  const std::size_t stop = along / ramp_length;
  return blend(ramp_stops[stop][side], ramp_stops[stop + 1][side],
               static_cast<double>(along % ramp_length) / ramp_length);
}

int unlikeness(Colour a, Colour b) {
  const auto squared = [](int difference) { return difference * difference; };
  return 3 * squared(a.red - b.red) + 4 * squared(a.green - b.green) + 2 * squared(a.blue - b.blue);
}

std::string to_string(Colour colour) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text = "#";
  for (const unsigned part : {colour.red, colour.green, colour.blue}) {
    text += digits[part / 16];
    text += digits[part % 16];
  }
  return text;
}

}  // namespace wend::render
