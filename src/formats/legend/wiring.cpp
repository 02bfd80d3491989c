// Pieces with the same values, or each piece alone, are first a bunch of their own. Bunches that
// are tied to just the same others then become one.
#include "formats/legend/wiring.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/links.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// A value for each field of a `match`; empty where the field is not set.
using Code = std::vector<std::string_view>;
using WholeValues = std::set<std::string_view>;

/// "1,2" is a list only if the other side has one of its parts and not the whole: it may be a
/// place.
WholeValues items_of(const std::vector<std::string_view>& values, const WholeValues& other_side) {
  WholeValues items;
  for (const std::string_view value : values) {
    const bool all_numbers = value.find_first_not_of("0123456789 ") == value.npos;
    const bool bracketed = value.starts_with('[') && value.ends_with(']');
    const std::string_view separators = all_numbers ? " " : bracketed ? "[],\"'" : ",;|\n";
    std::vector<std::string_view> parts = parts_of(value, separators, value.size());
    for (std::string_view& part : parts) part = trim(part);
    std::erase(parts, "");
    const auto known = [&](std::string_view part) { return other_side.contains(part); };
    if (known(value) || std::ranges::none_of(parts, known)) parts = {value};
    items.insert(parts.begin(), parts.end());
  }
  return items;
}

/// The same for "01" and "1", and for "Red" and "red".
std::string loose_form(std::string_view value) {
  const auto number = number_in(trim(value));
  return number ? concat(*number) : lower_case(trim(value));
}

class Matcher {
 public:
  Matcher(const Site& site, const Pairing& pairing, const std::string& rule, const Side& keys,
          const Side& doors)
      : site_(site),
        map_(site.map),
        pairing_(pairing),
        rule_(rule),
        keys_(keys),
        sides_{&keys.pieces, &doors.pieces} {
    for (const auto& fields : pairing.match) {
      std::array<WholeValues, 2>& values = values_.emplace_back();
      for (const std::size_t side : {0U, 1U}) {
        require_field(site, pairing, *sides_[side], fields[side]);
        for (const Piece* piece : *sides_[side]) {
          for (const auto value : values_of(map_, *piece, fields[side])) values[side].insert(value);
        }
      }
      for (const std::string_view value : values[0])
        key_spellings_[{values_.size() - 1, loose_form(value)}] = value;
    }
  }

  Wiring wire() {
    Wiring wiring;
    std::map<Code, std::vector<std::size_t>> keys_by_code;
    std::vector<bool> is_picked;  // for each bunch of keys
    for (auto& [codes, keys] : by_codes(0)) {
      if (codes.empty()) {
        for (Piece* key : keys) key->unset_field = pairing_.match.front()[0];
        continue;
      }
      for (const Code& code : codes) {
        if (std::ranges::count(code, "") == 0) keys_by_code[code].push_back(wiring.keys.size());
      }
      is_picked.push_back(!std::ranges::all_of(keys, &Piece::left_out));
      wiring.keys.push_back({name_of(codes), std::move(keys)});
    }
    for (auto& [codes, doors] : by_codes(1)) {
      if (codes.empty()) {
        wiring.loose = std::move(doors);
        continue;
      }
      Bunch& bunch = wiring.doors.emplace_back(Bunch{name_of(codes), std::move(doors)});
      std::vector<Code> met;
      for (const Code& code : codes) {
        const std::vector<std::size_t>& keys = keys_by_code[code];
        budget_.spend(map_, LinkBudget::cost_of_a_link * keys.size());
        bunch.keys.insert(bunch.keys.end(), keys.begin(), keys.end());
        if (std::ranges::any_of(keys, [&](std::size_t key) { return is_picked[key]; }))
          met.push_back(code);
      }
      const auto door = std::ranges::find_if_not(bunch.pieces, &Piece::left_out);
      if (door == bunch.pieces.end()) continue;
      if (bunch.keys.empty()) note_near_miss(**door, codes.front());
      if (keys_.all_needed && !met.empty()) require_each(**door, codes, met);
    }
    return wiring;
  }

 private:
  /// A door must not open with fewer keys than it lists.
  void require_each(const Piece& door, const std::vector<Code>& codes,
                    const std::vector<Code>& met) const {
    for (std::size_t field = 0; field < values_.size(); ++field) {
      WholeValues found;
      for (const Code& code : met) found.insert(code[field]);
      for (const Code& code : codes) {
        if (found.contains(code[field])) continue;
        refuse(map_, door,
               concat("needs all that it lists in ", in_quotes(pairing_.match[field][1]),
                      ", but there is no ", keys_.noun, " for ", in_quotes(code[field])));
      }
    }
  }

  void note_near_miss(const Piece& door, const Code& code) const {
    for (std::size_t field = 0; field < code.size(); ++field) {
      const auto like = key_spellings_.find({field, loose_form(code[field])});
      if (like == key_spellings_.end() || values_[field][0].contains(code[field])) continue;
      site_.note(door,
                 concat("has ", in_quotes(code[field]), " in ", in_quotes(pairing_.match[field][1]),
                        ", which does not match a ", keys_.noun, "'s ", in_quotes(like->second),
                        "; values must be written alike"));
    }
  }

  /// Every way to take a value from each field. None if no field is set.
  std::vector<Code> codes_of(const Piece& piece, std::size_t side) {
    std::vector<Code> codes{{}};
    bool is_set = false;
    for (std::size_t field = 0; field < values_.size(); ++field) {
      WholeValues items =
          items_of(values_of(map_, piece, pairing_.match[field][side]), values_[field][1 - side]);
      is_set = is_set || !items.empty();
      if (items.empty()) items = {""};
      for (const Code& code : std::exchange(codes, {})) {
        budget_.spend(map_, LinkBudget::cost_of_a_link * (items.size() - 1));
        for (const std::string_view item : items) codes.emplace_back(code).push_back(item);
      }
    }
    return is_set ? codes : std::vector<Code>{};
  }

  std::map<std::vector<Code>, Pieces> by_codes(std::size_t side) {
    std::map<std::vector<Code>, Pieces> groups;
    for (Piece* piece : *sides_[side]) groups[codes_of(*piece, side)].push_back(piece);
    return groups;
  }

  [[nodiscard]] std::string name_of(const std::vector<Code>& codes) const {
    std::vector<std::string> parts;
    for (const Code& code : codes) {
      if (parts.size() < 4) parts.insert(parts.end(), code.begin(), code.end());
    }
    std::string name = join(parts, "_");
    if (!is_letter(name.front())) name.insert(0, rule_);
    // Names are typed in lists, as in `--order`.
    std::ranges::replace_if(name, [](char c) { return is_blank(c) || c == ','; }, '_');
    return name;
  }

  const Site& site_;
  const EditorMap& map_;
  const Pairing& pairing_;
  const std::string& rule_;
  const Side& keys_;
  std::array<const Pieces*, 2> sides_;
  std::vector<std::array<WholeValues, 2>> values_;  // of each field, on each side
  /// By field and loose form.
  std::map<std::pair<std::size_t, std::string>, std::string_view> key_spellings_;
  LinkBudget budget_;
};

/// Either side may hold the link.
Wiring wire_by_links(const Site& site, const Pairing& pairing, const std::string& rule,
                     const Side& keys, const Side& doors) {
  Pieces both = keys.pieces;
  both.insert(both.end(), doors.pieces.begin(), doors.pieces.end());
  require_field(site, pairing, both, *pairing.link);
  const std::string of_rule = concat(" of ", in_quotes(rule), " in the legend");
  LinkTargets door_targets(site, doors.pieces, concat(doors.noun, of_rule));
  LinkTargets key_targets(site, keys.pieces, concat(keys.noun, of_rule));
  Wiring wiring;
  std::map<const Piece*, std::size_t> index_of;
  std::map<const Piece*, std::vector<std::size_t>> keys_of;
  for (Piece* key : keys.pieces) {
    index_of[key] = wiring.keys.size();
    for (Piece* door : door_targets.of(*key, *pairing.link)) keys_of[door].push_back(index_of[key]);
    wiring.keys.push_back({"", {key}});
  }
  for (Piece* door : doors.pieces) {
    for (Piece* key : key_targets.of(*door, *pairing.link)) keys_of[door].push_back(index_of[key]);
    if (keys_of.contains(door)) {
      wiring.doors.push_back({"", {door}, keys_of[door]});
    } else {
      wiring.loose.push_back(door);
    }
  }
  return wiring;
}

/// Joins the bunches that have the same `ties`, unless they have none, and says where each went.
std::vector<std::size_t> join_alike(std::vector<Bunch>& bunches,
                                    const std::vector<std::vector<std::size_t>>& ties) {
  std::map<std::vector<std::size_t>, std::size_t> by_ties;
  std::vector<std::size_t> went;
  for (Bunch& bunch : std::exchange(bunches, {})) {
    const std::vector<std::size_t>& own = ties[went.size()];
    const auto [entry, is_new] = by_ties.emplace(own, bunches.size());
    if (is_new || own.empty()) {
      went.push_back(bunches.size());
      bunches.push_back(std::move(bunch));
    } else {
      went.push_back(entry->second);
      Pieces& pieces = bunches[entry->second].pieces;
      pieces.insert(pieces.end(), bunch.pieces.begin(), bunch.pieces.end());
    }
  }
  return went;
}

void join_alike(Wiring& wiring) {
  std::vector<std::vector<std::size_t>> ties(wiring.keys.size());
  for (std::size_t door = 0; door < wiring.doors.size(); ++door) {
    sort_without_repeats(wiring.doors[door].keys);
    for (const std::size_t key : wiring.doors[door].keys) ties[key].push_back(door);
  }
  const std::vector<std::size_t> went = join_alike(wiring.keys, ties);
  ties.clear();
  for (Bunch& doors : wiring.doors) {
    for (std::size_t& key : doors.keys) key = went[key];
    sort_without_repeats(doors.keys);
    ties.push_back(doors.keys);
  }
  join_alike(wiring.doors, ties);
}

/// "button1", "button2" and so on, in reading order.
void number_keys(std::vector<Bunch>& keys, const std::string& rule) {
  std::vector<Bunch*> order;
  order.reserve(keys.size());
  for (Bunch& bunch : keys) order.push_back(&bunch);
  std::ranges::sort(order, {},
                    [](Bunch* bunch) { return std::pair(bunch->pieces.front()->place, bunch); });
  for (std::size_t i = 0; i < order.size(); ++i) {
    order[i]->name = order.size() == 1 ? rule : concat(rule, i + 1);
  }
}

}  // namespace

Wiring wire(const Site& site, const Pairing& pairing, const std::string& rule, const Side& keys,
            const Side& doors) {
  if (!pairing.splits()) return {{{rule, keys.pieces}}, {{rule, doors.pieces, {0}}}};
  Wiring wiring = pairing.link ? wire_by_links(site, pairing, rule, keys, doors)
                               : Matcher(site, pairing, rule, keys, doors).wire();
  join_alike(wiring);
  if (pairing.link) number_keys(wiring.keys, rule);
  for (Bunch& bunch : wiring.doors) {
    std::vector<std::string> names;
    names.reserve(bunch.keys.size());
    for (const std::size_t key : bunch.keys) names.push_back(wiring.keys[key].name);
    if (!names.empty()) bunch.name = names.size() > 3 ? rule : join(names, "+");
  }
  return wiring;
}

}  // namespace wend::editors
