#include "formats/legend/links.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// An ignored object, such as a timer between a button and a door, passes a link on.
void pass_on(const Traits& relay, const std::string& name, std::vector<std::string_view>& links) {
  for (const auto& labels : relay.labels) {
    for (const auto& [field_name, field] : labels->fields) {
      if (relay.field(field_name) != &field || (!field.refers && field_name != name)) continue;
      links.insert(links.end(), field.values.begin(), field.values.end());
    }
  }
}

std::optional<Place> place_in(std::string_view value, const Site& site, const Piece& owner) {
  const std::vector<std::string_view> parts = parts_of(value, "(), ", 3);
  if (parts.size() != 2 || !to_number(parts[0]) || !to_number(parts[1])) return std::nullopt;
  const Part* part = site.part_of(owner);
  const Point offset = part == nullptr ? Point{} : site.map.offset_of(*part);
  return CellGrid().place_of(Point{*to_number(parts[0]) + 0.5, *to_number(parts[1]) + 0.5} +
                             offset / site.ground.grid().cell);
}

std::map<std::string_view, const Field*> members_of(const Traits& traits, const std::string& name) {
  std::map<std::string_view, const Field*> members;
  for (const auto& labels : traits.labels) {
    for (const auto& [member, field] : labels->fields) {
      if (member.starts_with(name + '.') && !field.has_members && traits.field(member) == &field) {
        members[member] = &field;
      }
    }
  }
  return members;
}

}  // namespace

std::vector<std::string_view> values_of(const EditorMap& map, const Piece& piece,
                                        const std::string& name) {
  const Field* field = piece.traits->field(name);
  if (field == nullptr) {
    if (name == "name" && !piece.traits->name.empty()) return {piece.traits->name};
    return {};
  }
  std::vector<std::string_view> values = field->values;
  if (!field->has_members) return values;
  const auto members = members_of(*piece.traits, name);
  std::vector<std::string> passed_over;
  for (const auto& [member, part] : members) {
    if (part->refers || members.size() == 1) {
      values.insert(values.end(), part->values.begin(), part->values.end());
    } else {
      passed_over.push_back(in_quotes(member));
    }
  }
  if (passed_over.size() < members.size()) return values;
  refuse(map, piece,
         concat("has no plain value in ", in_quotes(name),
                members.empty() ? "" : "; name one of its members, " + listed(passed_over)));
}

void require_field(const Site& site, const Pairing& pairing, const Pieces& pieces,
                   const std::string& name) {
  const EditorMap& map = site.map;
  const auto has_it = [&](const Piece* piece) {
    return piece->traits->field(name) != nullptr || !values_of(map, *piece, name).empty();
  };
  if (pairing.optional || pieces.empty() ||
      site.options.dossier->satisfies(concat(pairing.where, " field ", name),
                                      std::ranges::any_of(pieces, has_it))) {
    return;
  }
  throw Error(concat(pairing.where, ": ", describe(map, *pieces.front()), " has no field ",
                     in_quotes(name), ", and nor has any like it; if that is as it should be, ",
                     "add `optional = true`"));
}

std::vector<Place> places_of(const Site& site, const Piece& piece, const std::string& name) {
  std::vector<Place> places;
  if (const Field* field = piece.traits->field(name)) {
    for (const Point point : field->points) places.push_back(site.ground.grid().place_of(point));
  }
  for (const std::string_view value : values_of(site.map, piece, name)) {
    if (const auto place = place_in(value, site, piece)) places.push_back(*place);
  }
  return places;
}

void LinkBudget::spend(const EditorMap& map, std::size_t work) {
  constexpr std::size_t most_links = std::size_t{1} << 18U;
  work_ += work;
  if (work_ <= most_links * cost_of_a_link) return;
  throw Error(concat(map.name, ": too many links to follow; the limit is ", most_links));
}

LinkTargets::LinkTargets(const Site& site, Pieces pieces, std::string sort)
    : site_(site), pieces_(std::move(pieces)), sort_(std::move(sort)) {
  for (Piece* piece : pieces_) {
    by_id_[piece->traits->id].push_back(piece);
    by_name_[piece->traits->name].push_back(piece);
  }
}

Pieces LinkTargets::of(const Piece& from, const std::string& name) {
  Pieces found;
  const auto add = [&](const Pieces& targets, const std::string& link) {
    if (targets.empty() && !from.left_out()) {
      refuse(site_.map, from,
             concat("links in ", in_quotes(name), " to ", link, ", which is no ", sort_));
    }
    budget_.spend(site_.map, LinkBudget::cost_of_a_link * targets.size());
    found.insert(found.end(), targets.begin(), targets.end());
  };
  if (const Field* field = from.traits->field(name); field != nullptr && !field->points.empty()) {
    for (const Place place : places_of(site_, from, name)) add(at(place, from), to_string(place));
    return found;
  }
  std::set<const Traits*> relays;
  for (std::vector<std::string_view> links = values_of(site_.map, from, name); !links.empty();) {
    const std::string_view link = links.back();
    links.pop_back();
    budget_.spend(site_.map, 1);
    const Pieces targets = called(link, from);
    const Traits* relay = site_.inventory.ignored_object(link);
    if (!targets.empty() || (relay == nullptr && link != "0")) {
      add(targets, in_quotes(link));
    } else if (relay != nullptr && relays.insert(relay).second) {
      pass_on(*relay, name, links);
    }
  }
  return found;
}

Pieces LinkTargets::called(std::string_view value, const Piece& from) {
  // Each Tiled map counts its own ids, and may use the names that another does.
  const std::string_view level = from.traits->level;
  for (const std::string& id : {std::string(value), concat(value, " in ", level)}) {
    if (const auto found = by_id_.find(id); found != by_id_.end()) return found->second;
  }
  if (const auto found = by_name_.find(value); found != by_name_.end()) {
    Pieces nearby = found->second;
    std::erase_if(nearby, [&](const Piece* piece) { return piece->traits->level != level; });
    if (!nearby.empty() && nearby.front() != &from) return nearby;
    Pieces named = found->second;
    if (named.size() > 1 && site_.map.is_joined()) std::erase(named, &from);
    return named;
  }
  const std::optional<Place> place = place_in(value, site_, from);
  return place ? at(*place, from) : Pieces{};
}

/// Levels that were not picked may lie anywhere, so a place is in the level that names it.
Pieces LinkTargets::at(Place place, const Piece& from) {
  budget_.spend(site_.map, pieces_.size());
  Pieces found = pieces_;
  std::erase_if(found, [&](const Piece* piece) {
    const bool elsewhere =
        (piece->left_out() || from.left_out()) && piece->traits->level != from.traits->level;
    return elsewhere ||
           std::ranges::none_of(piece->blocks, [&](Block block) { return block.contains(place); });
  });
  return found;
}

}  // namespace wend::editors
