#include "formats/legend/symbols.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/decode.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// What a character is, if it is shown as one with the character before it.
std::string_view joining_part(char32_t previous, char32_t character) {
  struct Part {
    char32_t first;
    char32_t last;
    std::string_view name;
  };
  constexpr std::string_view mark = "a combining mark";
  constexpr Part flag_half{0x1F1E6, 0x1F1FF, "the second half of a flag"};
  constexpr std::array<Part, 10> parts{{{0x300, 0x36F, mark},
                                        {0x1AB0, 0x1AFF, mark},
                                        {0x1DC0, 0x1DFF, mark},
                                        {0x200D, 0x200D, "a zero-width joiner"},
                                        {0x20D0, 0x20FF, mark},
                                        {0x3099, 0x309A, mark},
                                        {0xFE00, 0xFE0E, "a variation selector"},
                                        {0xFE20, 0xFE2F, mark},
                                        {0x1F3FB, 0x1F3FF, "a skin tone"},
                                        {0xE0020, 0xE007F, "part of a flag"}}};
  const auto within = [](const Part& part, char32_t code) {
    return code >= part.first && code <= part.last;
  };
  for (const Part& part : parts) {
    if (within(part, character)) return part.name;
  }
  return within(flag_half, previous) && within(flag_half, character) ? flag_half.name : "";
}

/// What else a symbol of that sense may be.
Senses companions_of(Sense sense) {
  using enum Sense;
  switch (sense) {
    case start:
      return {exit,   target,  fragile,   ice,       reset, one_way, belt,  warp_from,
              portal, warp_to, shut_gate, open_gate, flip,  set,     clear, plate};
    case crate:
      return {floor, exit,      target,    fragile, ice, one_way, belt,
              door,  shut_gate, open_gate, flip,    set, clear,   plate};
    case key:
      return {exit, target,  pit,       fragile,   ice,  reset, one_way, belt,
              door, warp_to, shut_gate, open_gate, flip, set,   clear,   plate};
    case target:
      return {exit, fragile, ice, one_way, belt, shut_gate, open_gate, flip, set, clear, plate};
    case ice:
      return {exit, shut_gate, open_gate, flip, set, clear, plate};
    case pit:
      return {door};
    default:
      return {};
  }
}

}  // namespace

std::vector<std::string> symbols_in(std::string_view text, std::string_view where) {
  const std::string visible = without_invisibles(text);  // as a map's symbols are
  text = visible;
  std::vector<std::string> symbols;
  for (char32_t previous = 0; !text.empty();) {
    const char32_t character = take_character(text);
    if (const std::string_view part = joining_part(previous, character); !part.empty()) {
      throw Error(concat(where, ": a symbol must be one code point, but ",
                         name_character(character), " is ", part,
                         ", which joins several; use a plain character or emoji"));
    }
    symbols.push_back(to_utf8(character));
    previous = character;
  }
  return symbols;
}

std::string range_hint(std::string_view range) {
  return concat("; a dash is a symbol like any other, so for a range write { range = ",
                in_quotes(range), " }");
}

bool is_plain_kind(std::string_view name) { return name.size() == 1 && name >= "a" && name <= "z"; }

void add_plain_symbols(Legend& legend) {
  std::string named;
  legend.each_selector([&](const Selector& selector, const auto& /*role*/) {
    named += without_invisibles(selector.word.value_or(""));
  });
  const auto add = [&](char symbol, Use use, std::string name) {
    if (named.find(symbol) != std::string::npos) return;
    const Selector selector{.where = legend.name, .word = std::string{symbol}, .implied = true};
    legend.entries.push_back({use, std::move(name), {selector}});
  };
  using enum Sense;
  for (const auto& [symbol, sense] :
       {std::pair{'#', wall}, {'.', floor}, {' ', floor}, {'@', start}, {'>', exit}}) {
    const auto replaces_it = [wanted = sense](const LegendEntry& entry) {
      return entry.use.sense == wanted && (wanted == start || wanted == exit);
    };
    if (std::ranges::any_of(legend.entries, replaces_it)) continue;
    add(symbol, {sense}, std::string(word_for(sense)));
  }
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    const std::string name{letter};
    const auto index = static_cast<std::size_t>(
        std::ranges::find(legend.keys, name, [](const KeyRule& rule) { return rule.kind.name; }) -
        legend.keys.begin());
    if (index == legend.keys.size()) legend.keys.push_back({.kind = {name}, .implied = true});
    add(letter, {key, index}, concat("keys.", name, ".key"));
    add(static_cast<char>(letter - 'a' + 'A'), {door, index}, concat("keys.", name, ".door"));
  }
}

bool may_share_symbol(Use one, Use other) {
  if (one.sense >= Sense::shut_gate && other.sense >= Sense::shut_gate) {
    return one == other || one.index != other.index;
  }
  const bool lead_elsewhere = one.sense == Sense::portal || one.sense == Sense::warp_to;
  return one == other || (one.sense == other.sense && lead_elsewhere) ||
         companions_of(one.sense).has(other.sense) || companions_of(other.sense).has(one.sense);
}

}  // namespace wend::editors
