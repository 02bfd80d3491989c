#include "render/picture/symbols.hpp"

#include <cmath>
#include <numbers>

namespace wend::render {
namespace {

using Form = Badge::Form;

Box square(double side, double radius, double outline = 0) {
  return {{}, {side, side}, radius, outline};
}

void add_letter(Drawing& symbol, const std::string& label, double size, Ink ink, Point at = {}) {
  symbol.text({at, label, label.size() > 2 ? size * 0.75 : size, Text::Align::centre, true}, ink);
}

void add_crate(Drawing& symbol, Ink fill, Ink boards, double opacity) {
  constexpr double edge = 0.25;
  symbol.add({square(0.72, 0.07), fill, opacity});
  symbol.add({square(2 * edge, 0.01, 0.045), boards, opacity * 0.6});
  symbol.add({Line{{{{-edge, -edge}, {edge, edge}}, {{edge, -edge}, {-edge, edge}}}, 0.045}, boards,
              opacity * 0.6});
}

void add_belt(Drawing& symbol, const Badge& badge) {
  symbol.add({square(0.96, 0.08), badge.fill});
  const Point forward = heading(badge.direction);
  for (const double shift : {-0.19, 0.19})
    symbol.arrowhead(forward * shift, forward, 0.36, badge.letter);
}

void add_water(Drawing& symbol, const Badge& badge) {
  symbol.add({square(1, 0), badge.fill});
  Path wave;
  for (int part = -6; part <= 6; ++part) wave.push_back({part * 0.06, 0.3 + 0.05 * std::sin(part)});
  symbol.add({Line{{wave}, 0.05}, badge.letter, 0.7});
  add_letter(symbol, badge.label, 0.42, badge.letter, {0, -0.1});
}

/// An arrow that runs most of the way round a circle.
void add_reset(Drawing& symbol, Ink ink) {
  const auto on_circle = [](double turn) {
    return Point{std::sin(turn * 2 * std::numbers::pi), -std::cos(turn * 2 * std::numbers::pi)} *
           0.3;
  };
  Path arc;
  for (int part = 0; part <= 16; ++part) arc.push_back(on_circle(part * 0.05));
  symbol.add({Line{{arc}, 0.09}, ink});
  symbol.arrowhead(arc.front(), {-1, 0}, 0.3, ink);
}

void add_gate(Drawing& symbol, const Badge& badge) {
  if (badge.form == Form::open_gate) {
    Line corners{{}, 0.08};
    for (const double x : {-1, 1}) {
      for (const double y : {-1, 1}) {
        corners.paths.push_back({{x * 0.2, y * 0.42}, {x * 0.42, y * 0.42}, {x * 0.42, y * 0.2}});
      }
    }
    symbol.add({std::move(corners), badge.fill});
    add_letter(symbol, badge.label, 0.4, Ink::faint);
    return;
  }
  symbol.add({square(0.94, 0.06), badge.fill});
  Line bars{{}, 0.06};
  for (const double at : {-0.3, -0.1, 0.1, 0.3}) bars.paths.push_back({{at, -0.42}, {at, 0.42}});
  symbol.add({std::move(bars), badge.letter, 0.65});
  symbol.add({square(0.5, 0.1), badge.fill});
  add_letter(symbol, badge.label, 0.46, badge.letter);
}

void add_trigger(Drawing& symbol, const Badge& badge) {
  symbol.add({Area{{{{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}}}}, badge.fill});
  const std::string sign = badge.form == Form::set ? "+" : badge.form == Form::clear ? "-" : "";
  add_letter(symbol, sign + badge.label, sign.empty() ? 0.46 : 0.36, badge.letter);
}

}  // namespace

Drawing symbol_of(const Badge& badge) {
  Drawing symbol;
  switch (badge.form) {
    case Form::crate:
      add_crate(symbol, badge.fill, badge.letter, 1);
      break;
    case Form::filled_pit:
      add_crate(symbol, badge.fill, badge.letter, 0.25);
      break;
    case Form::target:
      symbol.add({square(0.9, 0.14), badge.fill, 0.14});
      symbol.add({square(0.9, 0.14, 0.06), badge.fill});
      symbol.disc({}, 0.22, badge.fill);
      break;
    case Form::pit:
      symbol.add({square(0.9, 0.28), badge.fill});
      symbol.add({square(0.9, 0.28, 0.05), Ink::wall});
      break;
    case Form::water:
      add_water(symbol, badge);
      break;
    case Form::fragile:
      symbol.add({square(0.94, 0.08), badge.fill});
      symbol.add({Line{{{{-0.3, -0.42}, {-0.1, -0.12}, {-0.16, 0.1}, {0.08, 0.42}},
                        {{-0.1, -0.12}, {0.18, -0.06}, {0.42, -0.24}},
                        {{-0.16, 0.1}, {-0.42, 0.22}}},
                       0.035},
                  badge.letter});
      break;
    case Form::ice:
      symbol.add({square(1, 0), badge.fill});
      symbol.add({Line{{{{-0.3, 0.02}, {-0.02, -0.26}}, {{-0.04, 0.28}, {0.3, -0.06}}}, 0.05},
                  Ink::water, 0.35});
      break;
    case Form::belt:
      add_belt(symbol, badge);
      break;
    case Form::reset:
      add_reset(symbol, badge.fill);
      break;
    case Form::warp:
      symbol.disc({}, 0.8, badge.fill);
      add_letter(symbol, badge.label, 0.46, badge.letter, {0, -0.04});
      break;
    case Form::warp_end:
      symbol.add({square(0.76, 0.38, 0.05), badge.fill});
      add_letter(symbol, badge.label, 0.46, badge.letter, {0, -0.04});
      break;
    case Form::shut_gate:
    case Form::open_gate:
      add_gate(symbol, badge);
      break;
    case Form::plate:
      symbol.add({square(0.9, 0.06), badge.fill, 0.3});
      symbol.add({square(0.9, 0.06, 0.07), badge.fill});
      add_letter(symbol, badge.label, 0.46, Ink::text);
      break;
    case Form::flip:
    case Form::set:
    case Form::clear:
      add_trigger(symbol, badge);
      break;
    case Form::disc:
    case Form::square:
    case Form::button:
      symbol.badge(badge, {}, 1);
      break;
  }
  return symbol;
}

}  // namespace wend::render
